add_executable(sfumato-find-bench finding_bench.cpp)
target_link_libraries(sfumato-find-bench PRIVATE sfumato_detect)
sfumato_use_precompiled_header(sfumato-find-bench FALSE)
add_dependencies(sfumato-find-bench models)
