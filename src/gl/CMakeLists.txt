sfumato_library(gl PUBLIC sfumato_render PRIVATE Qt6::OpenGL)
sfumato_resources(sfumato_gl shaders/passes)
