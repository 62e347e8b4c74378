add_executable(sfumato-frame-bench frame_bench.cpp)
target_link_libraries(sfumato-frame-bench PRIVATE sfumato_window_support)
add_dependencies(sfumato-frame-bench sfumato)
sfumato_use_precompiled_header(sfumato-frame-bench TRUE)
