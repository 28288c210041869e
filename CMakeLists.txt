cmake_minimum_required(VERSION 3.22)
project(simt_math VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Float math functions for GPU kernels and host SIMD")
include(GNUInstallDirs)

# A project that adds this one as a subdirectory gets the headers and the array library, and needs
# none of the programs' dependencies.
option(SIMT_MATH_PROGRAMS "Build simt-ulp, simt-bench and simt_math::verify" ${PROJECT_IS_TOP_LEVEL})
option(SIMT_MATH_INSTALL "Make the rules for installing" ${PROJECT_IS_TOP_LEVEL})
option(SIMT_MATH_WERROR "Treat warnings as errors" OFF)
option(SIMT_MATH_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

include(cmake/compilers.cmake)

add_library(simt_math INTERFACE)
add_library(simt_math::simt_math ALIAS simt_math)
target_include_directories(simt_math INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# A feature of a language that the consumer's directory has not enabled is an error.
target_compile_features(simt_math INTERFACE
  $<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_17>
  $<$<BOOL:$<CUDA_COMPILER_ID>>:cuda_std_17>
  $<$<BOOL:$<HIP_COMPILER_ID>>:hip_std_17>)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/own_build.cmake)
endif()

include(src/backends.cmake)
if(SIMT_MATH_PROGRAMS)
  find_package(CLI11 REQUIRED)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(OpenMP REQUIRED COMPONENTS CXX)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(MPFR REQUIRED IMPORTED_TARGET mpfr>=4.2)
  find_program(NVCC nvcc PATHS /usr/local/cuda/bin)
  if(NVCC)
    simt_math_require_nvcc(${NVCC})
  endif()
else()
  find_package(OpenMP QUIET COMPONENTS CXX)
endif()

if(PROJECT_IS_TOP_LEVEL OR SIMT_MATH_INSTALL)
  add_subdirectory(src)
else()
  add_subdirectory(src EXCLUDE_FROM_ALL)
endif()

find_package(Python3 QUIET COMPONENTS Interpreter)
if(Python3_FOUND AND PROJECT_IS_TOP_LEVEL)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS include/*.hpp)
  set(SIMT_MATH_SINGLE_HEADER ${PROJECT_BINARY_DIR}/simt_math_single.hpp)
  add_custom_command(OUTPUT ${SIMT_MATH_SINGLE_HEADER}
    COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/tools/single_header.py ${SIMT_MATH_SINGLE_HEADER}
    DEPENDS tools/single_header.py ${headers})
  add_custom_target(single_header ALL DEPENDS ${SIMT_MATH_SINGLE_HEADER})
endif()

if(SIMT_MATH_PROGRAMS)
  add_subdirectory(verify)
endif()
if(SIMT_MATH_PROGRAMS AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(bench)
  if(SIMT_MATH_CUDA_PLUGIN)
    add_subdirectory(tools/audit)
  endif()
  enable_testing()
  add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
if(SIMT_MATH_INSTALL)
  include(cmake/package.cmake)
endif()
