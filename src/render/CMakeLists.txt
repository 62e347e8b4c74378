sfumato_library(render PUBLIC sfumato_model PRIVATE sfumato_mask)
