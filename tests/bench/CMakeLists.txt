# Built only on request.
add_subdirectory(engine EXCLUDE_FROM_ALL)
add_subdirectory(finding EXCLUDE_FROM_ALL)
add_subdirectory(frames EXCLUDE_FROM_ALL)
add_subdirectory(reading EXCLUDE_FROM_ALL)
add_subdirectory(window EXCLUDE_FROM_ALL)
add_custom_target(benchmarks)
add_dependencies(benchmarks sfumato-engine-bench sfumato-frame-bench sfumato-cli)
