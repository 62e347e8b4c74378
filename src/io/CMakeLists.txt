pkg_check_modules(codecs REQUIRED IMPORTED_TARGET GLOBAL vips-cpp>=8.14 lcms2 libexif libjxl libjxl_threads libtiff-4>=4.5 libzip)
# Its -pthread would rule out the precompiled header; Qt brings threads anyway.
set_target_properties(PkgConfig::codecs PROPERTIES INTERFACE_COMPILE_OPTIONS "")
sfumato_library(io PUBLIC sfumato_model PRIVATE Eigen3::Eigen PkgConfig::codecs)
