# Helpers that turn a folder into a target.

# moc reads no generated files, so it need not wait for the libraries that a target links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# One precompiled header serves every target. It is compiled with all of Qt's definitions, so that it is valid whichever
# modules a target links; a target can still include only the modules that it links.
set(sfumato_qt_definitions
    QT_CORE_LIB QT_GUI_LIB QT_DBUS_LIB QT_OPENGL_LIB QT_WIDGETS_LIB QT_OPENGLWIDGETS_LIB QT_SVG_LIB)
add_compile_definitions(${sfumato_qt_definitions})
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")

function(sfumato_precompiled_header name module)
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(${name} PRIVATE Qt6::${module})
    target_precompile_headers(${name} PRIVATE
        <algorithm> <cmath> <functional> <map> <memory> <mutex> <optional> <span> <stop_token> <thread> <variant>
        <vector> <QColor> <QCoreApplication> <QDebug> <QDir> <QImage> <QJsonArray> <QJsonObject> <QPainter>
        <QVariant> ${ARGN})
endfunction()
sfumato_precompiled_header(precompiled_gui Gui)
sfumato_precompiled_header(precompiled_widgets Widgets <QAction> <QApplication> <QBoxLayout> <QDialog> <QLabel>
    <QMainWindow> <QMenu> <QMouseEvent> <QPushButton> <QWidget>)

function(sfumato_use_precompiled_header target widgets)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL EXECUTABLE AND NOT WIN32) # It must be compiled as the header was, and not with -fPIE.
        target_compile_options(${target} PRIVATE -fPIC)
    endif()
    if(widgets)
        target_precompile_headers(${target} REUSE_FROM precompiled_widgets)
    else()
        target_precompile_headers(${target} REUSE_FROM precompiled_gui)
    endif()
endfunction()

# sfumato_library(NAME [MOC] [WIDGETS] [PUBLIC lib...] [PRIVATE lib...])
# Makes sfumato_NAME from every source below the current folder except main.cpp and those in a folder "program".
function(sfumato_library name)
    cmake_parse_arguments(arg "MOC;WIDGETS" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/program/[^/]*$")
    add_library(sfumato_${name} STATIC ${sources})
    target_link_libraries(sfumato_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set_target_properties(sfumato_${name} PROPERTIES AUTOMOC ${arg_MOC})
    # With Ninja, moc would not notice a new header, though the glob does.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/sfumato_${name}_autogen/timestamp)
    sfumato_use_precompiled_header(sfumato_${name} ${arg_WIDGETS})
endfunction()

# sfumato_catalogue(TARGET HEADER FUNCTION TYPE SUFFIX NAME...)
# Defines `std::vector<TYPE> FUNCTION()`, which HEADER declares: what each function NAMESUFFIX() returns, in order. So
# that list is the only place that names a descriptor.
function(sfumato_catalogue target header function type suffix)
    list(TRANSFORM ARGN APPEND "${suffix}()" OUTPUT_VARIABLE calls)
    list(TRANSFORM calls PREPEND "${type} " OUTPUT_VARIABLE declarations)
    list(JOIN calls ", " calls)
    configure_file(${PROJECT_SOURCE_DIR}/cmake/catalogue.cpp.in ${function}.cpp @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()

# sfumato_resources(TARGET FOLDER)
# Compiles in every file below FOLDER, a path from the project's root, as ":/FOLDER/...".
function(sfumato_resources target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
    string(MAKE_C_IDENTIFIER ${folder} name)
    qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${files})
endfunction()

# Later versions take a precompiled header only at the level of optimisation that it was made with.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    set(quick_to_compile -O1)
endif()

# sfumato_tests([WIDGETS] LINK lib... [NEEDS program...])
# Makes a Qt Test program from each NAME_test.cpp in the current folder; CTest knows it as FOLDER_NAME. The target
# FOLDER_tests builds them all.
function(sfumato_tests)
    cmake_parse_arguments(arg "WIDGETS" "" "LINK;NEEDS" ${ARGN})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    add_custom_target(${folder}_tests)
    foreach(source ${sources})
        string(REGEX REPLACE ".*/(.*)_test\\.cpp" "${folder}_\\1" name ${source})
        add_executable(${name}_test ${source} $<TARGET_OBJECTS:keep_libraries>)
        target_link_libraries(${name}_test PRIVATE Qt6::Test sfumato_test_support ${arg_LINK})
        set_target_properties(${name}_test PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
        target_compile_options(${name}_test PRIVATE ${quick_to_compile})
        sfumato_use_precompiled_header(${name}_test ${arg_WIDGETS})
        add_dependencies(${folder}_tests ${name}_test)
        if(arg_NEEDS)
            add_dependencies(${name}_test ${arg_NEEDS})
        endif()
        # Each test has a display of its own, so that windows, focus and the clipboard are not shared.
        add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/with-display ${CMAKE_CROSSCOMPILING_EMULATOR}
            $<TARGET_FILE:${name}_test>)
    endforeach()
endfunction()
