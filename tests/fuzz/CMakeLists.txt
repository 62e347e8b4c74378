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

sfumato_fuzzers(sfumato_io step stack project)
sfumato_fuzzers(sfumato_helper_codecs containers tga dds bmp exr exif xmp depth profile)
