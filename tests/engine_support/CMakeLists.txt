find_package(hwy REQUIRED)
sfumato_library(engine_support PUBLIC sfumato_render sfumato_test_support PRIVATE sfumato_cpu sfumato_gl hwy::hwy Qt6::Test)
