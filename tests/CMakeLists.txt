find_package(GTest REQUIRED)
include(GoogleTest)

# Tests are left out of the default target, so that the programs build sooner.
add_custom_target(tests)

function(add_test_program name)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_compile_definitions(${name} PRIVATE SIMT_ULP="$<TARGET_FILE:simt-ulp>")
  target_link_libraries(${name} PRIVATE simt_math_program simt_math_foreign GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 2400)
  add_dependencies(tests ${name})
endfunction()

function(add_skipped_test name needs)
  add_test(NAME ${name} COMMAND sh -c "echo 'needs ${needs}'; exit 77")
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

# Builds a file of examples/, and checks its exit status and its output.
function(add_example name source output)
  add_executable(${name} ${PROJECT_SOURCE_DIR}/examples/${source})
  target_link_libraries(${name} PRIVATE simt_math::array)
  set_target_properties(${name} PROPERTIES INLINES_LANES ON)
  add_dependencies(tests ${name})
  add_test(NAME Example.${name}
    COMMAND ${PROJECT_SOURCE_DIR}/tests/expect_output.sh "${output}" $<TARGET_FILE:${name}>)
endfunction()

# One program for each directory, from its files named *_test.cpp.
set(test_directories bench device float lane lockstep tools verify)
foreach(directory ${test_directories})
  file(GLOB sources CONFIGURE_DEPENDS ${directory}/*_test.cpp)
  list(FILTER sources EXCLUDE REGEX "/flags_test.cpp$")
  add_test_program(${directory}_tests ${sources})
endforeach()
add_test_program(transform_tests array/transform_test.cpp)

set_source_files_properties(
  array/transform_test.cpp float/overloads_test.cpp float/signatures_test.cpp lockstep/emulator_test.cpp
  lockstep/kernels_test.cpp
  PROPERTIES COMPILE_OPTIONS "-O1;${SIMT_MATH_LIGHTER_SANITIZERS}")

set_source_files_properties(lane/unqualified_calls_test.cpp lockstep/control_flow_test.cpp
  PROPERTIES COMPILE_OPTIONS "-O1;${SIMT_MATH_LIGHTER_SANITIZERS}")

add_library(stand_in MODULE device/stand_in.cpp)
target_link_libraries(stand_in PRIVATE simt_math::verify simt_math::array)
set_target_properties(stand_in PROPERTIES
  OUTPUT_NAME simt_math_cuda LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/stand_in)

find_program(QEMU_X86_64 qemu-x86_64)
if(NOT QEMU_X86_64 OR NOT SIMT_MATH_X86 OR SIMT_MATH_SANITIZE)
  set(QEMU_X86_64 "")
endif()
foreach(directory ${test_directories})
  target_compile_definitions(${directory}_tests PRIVATE
    SIMT_BENCH="$<TARGET_FILE:simt-bench>"
    STAND_IN_FOLDER="$<TARGET_FILE_DIR:stand_in>"
    PROJECT_ROOT="${PROJECT_SOURCE_DIR}"
    COEFFICIENTS="${PROJECT_SOURCE_DIR}/tools/coefficients.py"
    SLEEF="${PROJECT_BINARY_DIR}/peers/lib/libsleef.so.3"
    QEMU_X86_64="${QEMU_X86_64}")
endforeach()
target_link_libraries(bench_tests PRIVATE simt_math_bench)
target_link_libraries(lockstep_tests PRIVATE simt_math_bench)
add_dependencies(bench_tests simt-bench)
add_dependencies(device_tests simt-ulp stand_in)
add_dependencies(verify_tests simt-ulp simt-bench)

set(listing)
foreach(backend ${SIMT_MATH_BACKENDS})
  simt_math_add_build(probes_${backend} ${backend} ${backend} SANITIZED SOURCES lane/probes.cpp)
  target_link_libraries(lane_tests PRIVATE probes_${backend})
  string(APPEND listing "SIMT_MATH_PROBE_BUILD(${backend})\n")
endforeach()
file(CONFIGURE OUTPUT probe_builds.inc CONTENT "${listing}")

add_example(host_example host.cpp "cube roots: 1 2 -3 10\n")

add_executable(verify_example ${PROJECT_SOURCE_DIR}/examples/verify_test.cpp)
target_link_libraries(verify_example PRIVATE simt_math::verify GTest::gtest_main)
add_dependencies(tests verify_example)
add_test(NAME VerifyExample COMMAND verify_example)

add_subdirectory(array)

# What follows is compiled apart from this build's flags, so sanitizing would only repeat it.
if(SIMT_MATH_SANITIZE)
  return()
endif()

add_example(tiling_example emulator/tiling.cpp "32:1.*efficiency [67].*64,1.*efficiency [89].*tiling.cpp:")

add_test(NAME ControlFlow.HostVectorsDoNotCompile
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/lockstep/host_vectors_rejected.sh ${CMAKE_CXX_COMPILER})

include(flag_builds.cmake)
add_test_program(simt_math_flag_tests float/flags_test.cpp ${flag_objects})
foreach(backend ${SIMT_MATH_BACKENDS})
  target_link_libraries(simt_math_flag_tests PRIVATE probes_${backend})
endforeach()
add_test(NAME NoSharedCode
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/float/no_shared_code.sh
    ${flag_objects} $<TARGET_FILE:simt_math_kernels>)

if(SIMT_MATH_X86)
  foreach(isa sse2 avx avx2 avx512f)
    add_library(intrinsic_types_${isa} OBJECT float/intrinsic_types.cpp)
    target_link_libraries(intrinsic_types_${isa} PRIVATE simt_math)
    target_compile_options(intrinsic_types_${isa} PRIVATE -m${isa})
    add_dependencies(tests intrinsic_types_${isa})
  endforeach()
endif()

add_subdirectory(arm)
add_subdirectory(device)
add_subdirectory(package)
add_subdirectory(portability)
