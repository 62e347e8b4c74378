find_package(ZXing REQUIRED)
# The library is not linked, but loaded when text is first read.
find_path(TESSERACT_HEADERS tesseract/capi.h REQUIRED)
find_library(TESSERACT_LIBRARY tesseract)
cmake_path(GET TESSERACT_LIBRARY PARENT_PATH tesseract_folder)

sfumato_library(read PUBLIC sfumato_core PRIVATE ZXing::ZXing)
target_include_directories(sfumato_read SYSTEM PRIVATE ${TESSERACT_HEADERS})
cmake_path(GET TESSERACT_HEADERS PARENT_PATH tesseract_prefix)
set(language_folders ${tesseract_prefix}/share/tessdata /usr/share/tesseract-ocr/5/tessdata /usr/share/tesseract/tessdata
    /usr/share/tessdata /usr/local/share/tessdata)
list(JOIN language_folders | language_folders)
target_compile_definitions(sfumato_read PRIVATE ZX_USE_UTF8 SFUMATO_TESSDATA_FOLDERS="${language_folders}"
    SFUMATO_TESSERACT_FOLDER="${tesseract_folder}")
# At -O2 GCC leaves loops over rows of bytes unvectorised.
target_compile_options(sfumato_read PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-fvect-cost-model=dynamic>)
