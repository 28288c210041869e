# A user's project that enables only LANGUAGE, which is C or CUDA.
cmake_minimum_required(VERSION 3.22)
project(consumer ${LANGUAGE})
add_subdirectory(${FROM} simt_math)

if(LANGUAGE STREQUAL C)
  add_library(example_object OBJECT ${EXAMPLES}/arrays.c)
else()
  set(CMAKE_CUDA_STANDARD 14) # simt_math must raise it
  add_library(example_object OBJECT ${EXAMPLES}/kernel.cu)
  set_target_properties(example_object PROPERTIES CUDA_ARCHITECTURES 90)
endif()
target_link_libraries(example_object PRIVATE simt_math::simt_math)

add_executable(arrays)
set_target_properties(arrays PROPERTIES CUDA_ARCHITECTURES 90)
target_link_libraries(arrays PRIVATE example_object simt_math::array)
