find_program(ARM_GXX aarch64-linux-gnu-g++)
find_program(QEMU_AARCH64 qemu-aarch64)
if(NOT ARM_GXX OR NOT QEMU_AARCH64 OR NOT SIMT_MATH_X86)
  add_skipped_test(Arm "aarch64-linux-gnu-g++ and qemu-aarch64, on x86-64")
  return()
endif()

include(ExternalProject)
ExternalProject_Add(on_arm
  SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/project
  BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR}/aarch64
  CMAKE_ARGS --toolchain ${PROJECT_SOURCE_DIR}/cmake/aarch64.cmake
  BUILD_ALWAYS ON
  INSTALL_COMMAND "")

# lane/primitives_test.cpp compares NEON's primitives with their portable definitions.
target_compile_definitions(lane_tests PRIVATE
  "NEON_PROBE_COMMAND=\"'${QEMU_AARCH64}' -L /usr/aarch64-linux-gnu '${CMAKE_CURRENT_BINARY_DIR}/aarch64/run_probe'\"")
add_dependencies(lane_tests on_arm)

add_executable(array_digests digests.cpp)
target_include_directories(array_digests PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(array_digests PRIVATE simt_math::array)
add_dependencies(tests on_arm array_digests)
add_test(NAME Arm COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compare.sh
  $<TARGET_FILE:array_digests> ${CMAKE_CURRENT_BINARY_DIR}/aarch64)
