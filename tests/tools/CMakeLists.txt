sfumato_tests(WIDGETS LINK sfumato_window_support sfumato_mask sfumato_test_screenshots NEEDS models sfumato-cli)

foreach(scale 1.5 2)
    add_test(NAME tools_masking_at_scale_${scale} COMMAND ${PROJECT_SOURCE_DIR}/tests/with-display
        env QT_SCALE_FACTOR=${scale} $<TARGET_FILE:tools_masking_test> sameGesturesGiveTheSameMaskAtAnyZoom)
endforeach()
