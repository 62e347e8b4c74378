# The models and the module lie at the same places relative to a program whether it is installed or only built.
set(model_folder share/sfumato/models)
set(module_folder lib/sfumato)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
foreach(folder share lib)
    file(CREATE_LINK ../${folder} ${PROJECT_BINARY_DIR}/tests/${folder} SYMBOLIC)
endforeach()

set(recipes ${PROJECT_SOURCE_DIR}/packaging/models)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${recipes}/SHA256SUMS)
file(STRINGS ${recipes}/SHA256SUMS checksums)
list(TRANSFORM checksums REPLACE ".* " ${PROJECT_BINARY_DIR}/${model_folder}/ OUTPUT_VARIABLE models)
# After one in CMAKE_PREFIX_PATH comes the system's, since the first on the PATH may have no pip.
find_program(PYTHON NAMES python3 python HINTS /usr/bin REQUIRED)
add_custom_command(OUTPUT ${models} COMMAND ${PYTHON} ${recipes}/fetch.py ${PROJECT_BINARY_DIR}/${model_folder}
    DEPENDS ${recipes}/SHA256SUMS VERBATIM)
add_custom_target(models ALL DEPENDS ${models})
install(FILES ${models} ${recipes}/NOTICE ${recipes}/LICENSE.Apache-2.0 DESTINATION ${model_folder})

# OpenCV takes long to load, so only this module links it. Debian's parts of it come without CMake files.
find_path(OPENCV_HEADERS opencv2/dnn.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_DNN opencv_dnn REQUIRED)
add_library(sfumato-inference MODULE inference/main.cpp)
target_include_directories(sfumato-inference SYSTEM PRIVATE ${OPENCV_HEADERS})
target_include_directories(sfumato-inference PRIVATE ..)
target_link_libraries(sfumato-inference PRIVATE ${OPENCV_DNN} ${OPENCV_CORE})
set_target_properties(sfumato-inference PROPERTIES
    PREFIX "" CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${module_folder})
install(TARGETS sfumato-inference DESTINATION ${module_folder})

sfumato_library(find PUBLIC sfumato_core PRIVATE Eigen3::Eigen)
add_dependencies(sfumato_find sfumato-inference)
list(JOIN checksums " " checksums)
target_compile_definitions(sfumato_find PRIVATE SFUMATO_MODEL_CHECKSUMS="${checksums}"
    SFUMATO_MODEL_FOLDER="${model_folder}" SFUMATO_INFERENCE_MODULE="${module_folder}/sfumato-inference")
# The loops over rows of pixels are written for the compiler to vectorise. Unoptimised and under a sanitizer, they and
# Eigen's solvers take hours.
target_compile_options(sfumato_find PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang>:-O3;-fno-trapping-math>")
set_target_properties(sfumato_find PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
