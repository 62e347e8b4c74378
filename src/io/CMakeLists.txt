pkg_check_modules(codecs REQUIRED IMPORTED_TARGET GLOBAL
    vips-cpp>=8.14 lcms2 libexif libjpeg libjxl libjxl_threads libtiff-4>=4.5 libzip OpenEXR zlib)
# Its -pthread would rule out the precompiled header; Qt brings threads anyway.
set_target_properties(PkgConfig::codecs PROPERTIES INTERFACE_COMPILE_OPTIONS "")
# giflib has a pkg-config file only where a distribution adds one.
find_package(GIF 5.2 REQUIRED)
target_link_libraries(PkgConfig::codecs INTERFACE ${GIF_LIBRARIES})
target_include_directories(PkgConfig::codecs INTERFACE ${GIF_INCLUDE_DIRS})
include(TextureLibraries.cmake)
sfumato_library(io_code PUBLIC sfumato_model PRIVATE Eigen3::Eigen PkgConfig::codecs sfumato_textures)

# Every program looks for it in ../libexec, installed or not. It alone links the codecs that are slow to load.
pkg_check_modules(helper_codecs REQUIRED IMPORTED_TARGET GLOBAL libavif>=0.11 libheif libwebp libwebpdemux libwebpmux)
file(GLOB program_sources CONFIGURE_DEPENDS helper/program/*)
add_executable(sfumato-codec ${program_sources})
target_link_libraries(sfumato-codec PRIVATE sfumato_io_code sfumato_textures PkgConfig::codecs PkgConfig::helper_codecs)
set_target_properties(sfumato-codec PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
sfumato_use_precompiled_header(sfumato-codec OFF)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
file(CREATE_LINK ../libexec ${PROJECT_BINARY_DIR}/tests/libexec SYMBOLIC)

# Whatever links this has the helper built too.
add_library(sfumato_io INTERFACE)
target_link_libraries(sfumato_io INTERFACE sfumato_io_code)
add_dependencies(sfumato_io sfumato-codec)
