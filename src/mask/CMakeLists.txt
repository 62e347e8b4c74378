sfumato_library(mask PUBLIC sfumato_model PRIVATE Eigen3::Eigen)
# The loops over rows of pixels are written for the compiler to vectorise.
target_compile_options(sfumato_mask PRIVATE "$<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<CONFIG:Release>>:-O3;-fno-trapping-math>")
file(GLOB_RECURSE sources *.cpp)
set_source_files_properties(${sources} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
