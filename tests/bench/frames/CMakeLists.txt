add_executable(sfumato-seek-bench seek_bench.cpp)
target_link_libraries(sfumato-seek-bench PRIVATE sfumato_io)
sfumato_use_precompiled_header(sfumato-seek-bench OFF)
