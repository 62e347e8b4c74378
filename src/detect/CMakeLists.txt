find_package(ZXing REQUIRED)
sfumato_library(detect PUBLIC sfumato_core PRIVATE Eigen3::Eigen ZXing::ZXing)
target_compile_definitions(sfumato_detect PRIVATE ZX_USE_UTF8)
# `kinds` and help keep this order.
sfumato_catalogue(sfumato_detect detect/text/secret_kind.h describedSecretKinds SecretKind Kind
    email ip card account phone key)
sfumato_catalogue(sfumato_detect detect/text/secret_kind.h describedPersonalKinds SecretKind Kind
    name address birth id user plate)
sfumato_resources(sfumato_detect resources/words)
# The loops over rows of pixels are written for the compiler to vectorise. Unoptimised and under a sanitizer, they and
# Eigen's solvers take hours.
target_compile_options(sfumato_detect PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang>:-O3;-fno-trapping-math>")
set_target_properties(sfumato_detect PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

# Neither engine is linked. Each is loaded on first use.
include(runtime/Runtime.cmake)

find_path(TESSERACT_HEADERS tesseract/capi.h REQUIRED)
find_library(TESSERACT_LIBRARY tesseract)
cmake_path(GET TESSERACT_LIBRARY PARENT_PATH tesseract_folder)
cmake_path(GET TESSERACT_HEADERS PARENT_PATH tesseract_prefix)
set(language_folders ${tesseract_prefix}/share/tessdata /usr/share/tesseract-ocr/5/tessdata /usr/share/tesseract/tessdata
    /usr/share/tessdata /usr/local/share/tessdata)
list(JOIN language_folders | language_folders)
target_include_directories(sfumato_detect SYSTEM PRIVATE ${TESSERACT_HEADERS})
target_compile_definitions(sfumato_detect PRIVATE
    SFUMATO_TESSDATA_FOLDERS="${language_folders}" SFUMATO_TESSERACT_FOLDER="${tesseract_folder}")
