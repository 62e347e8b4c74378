sfumato_library(render PUBLIC sfumato_recipe PRIVATE Eigen3::Eigen)
