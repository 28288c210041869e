# The minimum compiler versions. include/simt_math/lane/config.hpp checks those of the headers too,
# and docs/installing.md lists them.
function(simt_math_require_version component compiler version minimum_version)
  if(version VERSION_LESS minimum_version)
    message(FATAL_ERROR "simt_math: ${component} require ${compiler} ${minimum_version} or later; found ${version}")
  endif()
endfunction()

function(simt_math_require_host_compiler component minimum_gxx minimum_clang)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    simt_math_require_version("${component}" g++ ${CMAKE_CXX_COMPILER_VERSION} ${minimum_gxx})
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    simt_math_require_version("${component}" clang ${CMAKE_CXX_COMPILER_VERSION} ${minimum_clang})
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL MSVC)
    message(FATAL_ERROR "simt_math requires g++ or clang: MSVC has no GNU inline assembly")
  endif()
endfunction()

function(simt_math_require_nvcc nvcc)
  execute_process(COMMAND ${nvcc} --version OUTPUT_VARIABLE banner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "release ([0-9.]+)" release "${banner}")
  simt_math_require_version("the CUDA parts of the programs" nvcc "${CMAKE_MATCH_1}" 12.0)
endfunction()

simt_math_require_host_compiler("the headers and the array library" 9 10)
if(SIMT_MATH_PROGRAMS)
  simt_math_require_host_compiler("the programs (SIMT_MATH_PROGRAMS)" 11 14)
endif()
