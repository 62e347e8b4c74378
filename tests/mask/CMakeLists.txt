sfumato_tests(LINK sfumato_mask)
