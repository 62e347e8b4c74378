add_executable(sfumato-engine-bench engine_bench.cpp)
target_link_libraries(sfumato-engine-bench PRIVATE sfumato_cpu sfumato_gl)
sfumato_use_precompiled_header(sfumato-engine-bench FALSE)
