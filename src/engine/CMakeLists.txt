sfumato_library(engine PUBLIC sfumato_recipe PRIVATE sfumato_cpu sfumato_gl)
