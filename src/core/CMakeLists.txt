sfumato_library(core PUBLIC Qt6::Gui PRIVATE Qt6::Concurrent)
target_include_directories(sfumato_core PUBLIC ..)
