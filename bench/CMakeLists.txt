find_package(benchmark REQUIRED)

add_library(simt_math_bench STATIC peers.cpp race.cpp table.cpp workload.cpp)
target_link_libraries(simt_math_bench
  PUBLIC simt_math_catalog
  PRIVATE benchmark::benchmark ${CMAKE_DL_LIBS})
# dlopen looks here, where `tools/run peers` installs.
target_link_options(simt_math_bench INTERFACE "LINKER:-rpath,${PROJECT_BINARY_DIR}/peers/lib")

function(add_peer_loops lanes)
  add_library(peer_loops_${lanes} OBJECT peer_loops.cpp)
  target_include_directories(peer_loops_${lanes} PRIVATE
    ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(peer_loops_${lanes} PRIVATE SIMT_MATH_PEER_LANES=${lanes})
  target_compile_options(peer_loops_${lanes} PRIVATE ${ARGN})
  target_link_libraries(simt_math_bench PRIVATE peer_loops_${lanes})
endfunction()

add_executable(simt-bench
  arrays_command.cpp
  divergence_command.cpp
  emulator_commands.cpp
  fast_math_command.cpp
  gpu_command.cpp
  limit.cpp
  main.cpp
  peers_command.cpp
  peers_report.cpp
  scalar_command.cpp
  sweep_command.cpp)
target_link_libraries(simt-bench PRIVATE simt_math_bench simt_math_program OpenMP::OpenMP_CXX)
set_target_properties(simt-bench PROPERTIES BUILD_RPATH $ORIGIN/../lib)

foreach(backend scalar emulator)
  simt_math_add_build(divergence_${backend} ${backend} ${backend} SOURCES divergence_kernels.cpp)
  target_link_libraries(simt-bench PRIVATE divergence_${backend})
endforeach()

add_peer_loops(1)
if(SIMT_MATH_X86)
  foreach(backend avx2 avx512)
    simt_math_add_build(issue_${backend} ${backend} ${backend} SOURCES issue_kernel.cpp)
    target_link_libraries(simt-bench PRIVATE issue_${backend})
  endforeach()
  add_peer_loops(8 -mavx2 -mfma)
  add_peer_loops(16 -mavx512f -mfma)
  simt_math_add_build(kernels_scalar_fma scalar_fma scalar
    SOURCES ${PROJECT_SOURCE_DIR}/src/float/kernels.cpp ${PROJECT_SOURCE_DIR}/src/legacy/kernels.cpp
    FLAGS -mfma)
  target_link_libraries(simt-bench PRIVATE kernels_scalar_fma)
endif()
