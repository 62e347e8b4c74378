sfumato_library(render PUBLIC sfumato_model PRIVATE Eigen3::Eigen)
