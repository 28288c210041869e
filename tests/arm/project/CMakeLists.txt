# What is cross-compiled: a project that takes the array library through add_subdirectory.
cmake_minimum_required(VERSION 3.22)
project(on_arm CXX)
add_compile_options(-O1 -Wall -Wextra -Werror)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
add_subdirectory(${root} simt_math)

add_executable(digests ../digests.cpp)
target_include_directories(digests PRIVATE ${root} ${root}/src)
target_link_libraries(digests PRIVATE simt_math::array)

add_executable(host_example ${root}/examples/host.cpp)
target_link_libraries(host_example PRIVATE simt_math::simt_math)

add_executable(run_probe ../run_probe.cpp ${root}/tests/lane/probes.cpp)
target_include_directories(run_probe PRIVATE ${root} ${root}/src)
target_compile_definitions(run_probe PRIVATE SIMT_MATH_KERNEL_BUILD=neon SIMT_MATH_KERNEL_BACKEND=neon)
target_link_libraries(run_probe PRIVATE simt_math::simt_math)
