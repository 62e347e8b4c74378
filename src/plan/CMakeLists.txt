sfumato_library(plan PUBLIC sfumato_core PRIVATE Eigen3::Eigen)
