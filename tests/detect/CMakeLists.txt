add_subdirectory(support)
sfumato_tests(LINK sfumato_detect sfumato_test_screenshots NEEDS models)
target_include_directories(detect_languages_test SYSTEM PRIVATE ${TESSERACT_HEADERS})
target_compile_definitions(detect_languages_test PRIVATE TESSERACT_LIBRARY="${TESSERACT_LIBRARY}")
