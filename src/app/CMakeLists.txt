add_executable(sfumato WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(sfumato PRIVATE sfumato_ui)
sfumato_use_precompiled_header(sfumato TRUE)
