sfumato_library(ui MOC WIDGETS PUBLIC sfumato_editor Qt6::Widgets Qt6::OpenGLWidgets
    PRIVATE sfumato_mask sfumato_shadergen Qt6::Concurrent Qt6::Svg)
target_include_directories(sfumato_ui PUBLIC ..)
sfumato_resources(sfumato_ui resources/icons)
sfumato_resources(sfumato_ui resources/themes)
sfumato_resources(sfumato_ui shaders/canvas)
