# The "fuzz" preset makes a libFuzzer program of each NAME_fuzzer.cpp. Other builds only compile them, so that they
# cannot rot.
option(SFUMATO_FUZZ "Link the fuzzers; needs Clang" OFF)
add_custom_target(fuzzers)

function(sfumato_fuzzers library)
    foreach(name ${ARGN})
        if(SFUMATO_FUZZ)
            add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
            target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
        else()
            add_library(${name}_fuzzer OBJECT ${name}_fuzzer.cpp)
        endif()
        target_link_libraries(${name}_fuzzer PRIVATE ${library} PkgConfig::codecs)
        sfumato_use_precompiled_header(${name}_fuzzer OFF)
        add_dependencies(fuzzers ${name}_fuzzer)
    endforeach()
endfunction()

# What reads pictures, the codec helper's part included, in one process. Without projects it needs no model.
if(SFUMATO_FUZZ)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/io/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(main|project)\\.cpp$")
    add_library(picture_readers STATIC ${sources})
    target_link_libraries(picture_readers PUBLIC sfumato_core
        PRIVATE Eigen3::Eigen PkgConfig::codecs PkgConfig::helper_codecs sfumato_textures)
    sfumato_use_precompiled_header(picture_readers OFF)
else()
    add_library(picture_readers ALIAS sfumato_io)
endif()

sfumato_fuzzers(sfumato_io step stack project)
sfumato_fuzzers(picture_readers containers tga dds bmp exr exif xmp depth profile)
