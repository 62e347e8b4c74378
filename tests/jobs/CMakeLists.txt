sfumato_tests(LINK sfumato_jobs PkgConfig::codecs NEEDS models)
target_compile_definitions(jobs_formats_test PRIVATE SFUMATO_CARDS="${PROJECT_SOURCE_DIR}/tests/io/cards/")
