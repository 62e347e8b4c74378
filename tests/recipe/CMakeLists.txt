sfumato_tests(LINK sfumato_recipe)
