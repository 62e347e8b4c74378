add_subdirectory(support)
sfumato_tests(LINK sfumato_read sfumato_test_screenshots)
target_include_directories(read_languages_test SYSTEM PRIVATE ${TESSERACT_HEADERS})
target_compile_definitions(read_languages_test PRIVATE TESSERACT_LIBRARY="${TESSERACT_LIBRARY}")
