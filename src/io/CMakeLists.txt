pkg_check_modules(codecs REQUIRED IMPORTED_TARGET GLOBAL
    vips-cpp>=8.14 lcms2 libexif libjpeg libjxl libjxl_threads libtiff-4>=4.5 libwebp libwebpmux libzip OpenEXR zlib)
# Its -pthread would rule out the precompiled header; Qt brings threads anyway.
set_target_properties(PkgConfig::codecs PROPERTIES INTERFACE_COMPILE_OPTIONS "")
# These three have no pkg-config file that holds on every system. Of stb, only the header is needed.
find_package(GIF 5.2 REQUIRED)
find_path(STB_HEADERS stb_image_write.h PATH_SUFFIXES stb REQUIRED)
find_path(SQUISH_HEADERS squish.h PATH_SUFFIXES squish REQUIRED)
find_library(SQUISH_LIBRARY squish REQUIRED)
target_link_libraries(PkgConfig::codecs INTERFACE ${GIF_LIBRARIES} ${SQUISH_LIBRARY})
target_include_directories(PkgConfig::codecs INTERFACE ${GIF_INCLUDE_DIRS} ${STB_HEADERS} ${SQUISH_HEADERS})

sfumato_library(io_code PUBLIC sfumato_recipe PRIVATE Eigen3::Eigen PkgConfig::codecs)
# Dialogs and help keep this order.
set(formats png jpeg webp tiff avif heic jpegXl tga exr gif bmp dds)
sfumato_catalogue(sfumato_io_code io/format.h describedFormats FileFormat Format ${formats})

# Every program looks for it in ../libexec, installed or not. It alone links the codecs that are slow to load.
pkg_check_modules(helper_codecs REQUIRED IMPORTED_TARGET GLOBAL libavif>=0.11 libheif)
file(GLOB program_sources CONFIGURE_DEPENDS formats/program/*)
add_library(sfumato_helper_codecs STATIC ${program_sources})
target_link_libraries(sfumato_helper_codecs PUBLIC sfumato_io_code PkgConfig::codecs PkgConfig::helper_codecs)
sfumato_use_precompiled_header(sfumato_helper_codecs OFF)
foreach(format ${formats})
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/formats/program/${format}.cpp)
        list(APPEND formats_of_helper ${format})
    endif()
endforeach()
sfumato_catalogue(sfumato_helper_codecs io/formats/program/codecs.h describedCodecs HelperCodec Codec ${formats_of_helper})

add_executable(sfumato-codec helper/main.cpp)
target_link_libraries(sfumato-codec PRIVATE sfumato_helper_codecs)
set_target_properties(sfumato-codec PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
sfumato_use_precompiled_header(sfumato-codec OFF)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
file(CREATE_LINK ../libexec ${PROJECT_BINARY_DIR}/tests/libexec SYMBOLIC)

# Whatever links this has the helper built too.
add_library(sfumato_io INTERFACE)
target_link_libraries(sfumato_io INTERFACE sfumato_io_code)
add_dependencies(sfumato_io sfumato-codec)
