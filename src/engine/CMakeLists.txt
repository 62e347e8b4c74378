sfumato_library(engine PUBLIC sfumato_model)
