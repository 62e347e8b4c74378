sfumato_tests(LINK sfumato_io PkgConfig::codecs)
target_compile_definitions(io_project_test PRIVATE SFUMATO_TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
