find_package(CLI11 2.1 REQUIRED)
sfumato_library(cli PUBLIC sfumato_jobs PRIVATE sfumato_shadergen CLI11::CLI11)

add_executable(sfumato-cli main.cpp)
target_link_libraries(sfumato-cli PRIVATE sfumato_cli)
sfumato_use_precompiled_header(sfumato-cli OFF)
