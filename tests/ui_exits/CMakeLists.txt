sfumato_tests(WIDGETS LINK sfumato_window_support sfumato_test_screenshots Qt6::DBus NEEDS sfumato models)
