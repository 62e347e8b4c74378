sfumato_library(recipe PUBLIC sfumato_marks)
sfumato_resources(sfumato_recipe resources/presets)
