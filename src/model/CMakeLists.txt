sfumato_library(model PUBLIC sfumato_filters)
