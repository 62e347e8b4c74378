find_package(hwy REQUIRED)
sfumato_library(cpu PUBLIC sfumato_render PRIVATE hwy::hwy)
target_compile_definitions(sfumato_cpu PRIVATE HWY_DISABLED_TARGETS=HWY_SSSE3)

# Each of these includes itself once for every instruction set.
file(GLOB kernels CONFIGURE_DEPENDS kernels/*.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# GCC does not interleave independent chains of instructions on x86 unless it is told to.
set_source_files_properties(${kernels} PROPERTIES
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-O3;-fschedule-insns;-fsched-pressure>")
