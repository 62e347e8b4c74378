sfumato_tests(LINK sfumato_editor)
