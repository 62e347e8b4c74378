sfumato_library(test_support PUBLIC sfumato_core)
target_include_directories(sfumato_test_support PUBLIC ..)
target_compile_definitions(sfumato_test_support INTERFACE SFUMATO_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
