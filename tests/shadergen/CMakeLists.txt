sfumato_tests(LINK sfumato_shadergen sfumato_engine Qt6::OpenGL)
