# Not every system has these two, so a build can do without them, and then says what it lacks when asked for it.
add_library(sfumato_textures INTERFACE)

find_path(STB_HEADERS stb_image_write.h PATH_SUFFIXES stb)
if(STB_HEADERS)
    # Only Debian has it as a library.
    file(CONFIGURE OUTPUT stb.cpp CONTENT "#include <stb_image_write.h>\n")
    add_library(stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.cpp)
    target_compile_definitions(stb PRIVATE STB_IMAGE_WRITE_IMPLEMENTATION)
    target_compile_options(stb PRIVATE -w)
    target_include_directories(stb SYSTEM PUBLIC ${STB_HEADERS})
    target_link_libraries(sfumato_textures INTERFACE stb)
    target_compile_definitions(sfumato_textures INTERFACE SFUMATO_HAS_STB)
else()
    message(WARNING "stb is not installed, so this build will not write TGA.")
endif()

# Its pkg-config file names folders that do not exist.
find_path(SQUISH_HEADERS squish.h PATH_SUFFIXES squish)
find_library(SQUISH_LIBRARY squish)
if(SQUISH_HEADERS AND SQUISH_LIBRARY)
    target_include_directories(sfumato_textures SYSTEM INTERFACE ${SQUISH_HEADERS})
    target_link_libraries(sfumato_textures INTERFACE ${SQUISH_LIBRARY})
    target_compile_definitions(sfumato_textures INTERFACE SFUMATO_HAS_SQUISH)
else()
    message(WARNING "libsquish is not installed, so this build will not read compressed DDS.")
endif()
