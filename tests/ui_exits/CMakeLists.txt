sfumato_tests(WIDGETS LINK sfumato_window_support sfumato_test_screenshots Qt6::DBus NEEDS models sfumato)
foreach(test ui_exits_portal_test ui_exits_screenshot_test)
    target_compile_definitions(${test} PRIVATE BUS_CONFIGURATION="${CMAKE_CURRENT_SOURCE_DIR}/own_bus.conf")
endforeach()
