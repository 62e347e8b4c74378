sfumato_library(filters PUBLIC sfumato_plan)
