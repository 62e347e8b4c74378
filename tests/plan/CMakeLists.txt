sfumato_tests(LINK sfumato_plan)
