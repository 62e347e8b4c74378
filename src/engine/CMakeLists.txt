sfumato_library(engine PUBLIC sfumato_model PRIVATE sfumato_cpu sfumato_gl)
