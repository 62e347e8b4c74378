sfumato_tests(LINK sfumato_core)
