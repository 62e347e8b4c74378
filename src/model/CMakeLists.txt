sfumato_library(model PUBLIC sfumato_filters)
sfumato_resources(sfumato_model resources/presets)
