# The backends that kernels are compiled for: first the array library's, then those that only the
# verifier has. src/float/array_backend.cpp and verify/catalog/backends.cpp list the same.
#
# The compiler's own macros decide, as they do in the sources. CMAKE_SYSTEM_PROCESSOR has several
# spellings, and does not reflect -m32.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__x86_64__ "" SIMT_MATH_TARGETS_X86_64)
check_cxx_symbol_exists(__aarch64__ "" SIMT_MATH_TARGETS_AARCH64)
if(SIMT_MATH_TARGETS_X86_64)
  set(SIMT_MATH_X86 ON)
  set(SIMT_MATH_ARRAY_BACKENDS portable avx2 avx512)
  set(SIMT_MATH_BACKENDS portable scalar avx128 avx2 avx512 emulator)
  set(SIMT_MATH_FLAGS_avx2 -mavx2 -mfma -mf16c)
  set(SIMT_MATH_FLAGS_avx512 -mavx512f -mfma)
  set(SIMT_MATH_FLAGS_emulator -mavx2 -mfma)
elseif(SIMT_MATH_TARGETS_AARCH64)
  set(SIMT_MATH_ARRAY_BACKENDS portable neon)
  set(SIMT_MATH_BACKENDS portable scalar neon emulator)
else()
  set(SIMT_MATH_ARRAY_BACKENDS portable)
  set(SIMT_MATH_BACKENDS portable scalar emulator)
endif()

# g++ spends half its time on these files in searches that find nothing; the code is the same.
set(SIMT_MATH_QUICKER_GXX --param=sccvn-max-alias-queries-per-access=20)

# An object library of kernels for one backend, exported from the namespace kernels::<build>.
# FLAGS adds compiler flags. Sanitizing every function on every backend would take most of an hour,
# so only a build that says SANITIZED is.
function(simt_math_add_build target build backend)
  cmake_parse_arguments(given "SANITIZED" "" "SOURCES;FLAGS" ${ARGN})
  add_library(${target} OBJECT ${given_SOURCES})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE simt_math)
  target_compile_definitions(${target} PRIVATE
    SIMT_MATH_KERNEL_BUILD=${build} SIMT_MATH_KERNEL_BACKEND=${backend})
  # Whatever the build type: unoptimised lanes are a hundred times slower, and slow to compile.
  target_compile_options(${target} PRIVATE -O2 -g0 ${SIMT_MATH_FLAGS_${backend}} ${given_FLAGS}
    $<$<CXX_COMPILER_ID:GNU>:${SIMT_MATH_QUICKER_GXX}>)
  set_target_properties(${target} PROPERTIES INLINES_LANES ON POSITION_INDEPENDENT_CODE ON)
  if(NOT given_SANITIZED)
    set_target_properties(${target} PROPERTIES UNSANITIZED ON)
  endif()
  if(backend STREQUAL emulator)
    target_compile_definitions(${target} PRIVATE SIMT_MATH_KERNEL_EMULATED)
  endif()
  # A warp, or a struct of several registers in step, is larger than what g++ will keep in registers
  # unasked. Without this, y0f on AVX-512 takes 1.7 times as long.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:--param=sra-max-scalarization-size-Ospeed=2048>)
endfunction()

# Compiles one file with nvcc, for the targets that depend on the output. The rest are its flags.
function(simt_math_nvcc output source)
  add_custom_command(OUTPUT ${output}
    COMMAND ${NVCC} -std=c++17 $<$<BOOL:${SIMT_MATH_WERROR}>:-Werror=all-warnings>
      -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src
      -MD -MF ${output}.d ${ARGN} ${source} -o ${output}
    DEPENDS ${source}
    DEPFILE ${output}.d
    COMMAND_EXPAND_LISTS)
endfunction()
