add_test(NAME packaging_manual
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual_test.sh $<TARGET_FILE:sfumato-cli> ${PROJECT_SOURCE_DIR}/packaging/manual)
