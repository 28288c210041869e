# Device code is compiled and read here. Only the OnGpu tests run any, and skip without a GPU.
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(there ${CMAKE_CURRENT_BINARY_DIR})
set(all_functions ${PROJECT_SOURCE_DIR}/tools/audit/kernels.cu)
set(includes -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src)
set(outputs)

function(add_audit name)
  add_test(NAME Audit.${name} COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tools/audit/audit.py ${ARGN})
  set_tests_properties(Audit.${name} PROPERTIES
    SKIP_RETURN_CODE 77 ENVIRONMENT_MODIFICATION PATH=path_list_append:${PROJECT_BINARY_DIR}/peers/bin)
endfunction()

find_program(HIP_CLANG clang-19)
if(HIP_CLANG)
  foreach(chip gfx90a gfx1100)
    foreach(source ${all_functions} ${here}/warp_kernels.cu)
      cmake_path(GET source STEM stem)
      set(output ${there}/${stem}_${chip}.s)
      add_custom_command(OUTPUT ${output}
        COMMAND ${HIP_CLANG} -x hip --offload-arch=${chip} -nogpulib -nogpuinc --cuda-device-only -S
          -std=c++17 -O2 -Wall -Wextra -Werror ${includes} -MD -MF ${output}.d ${source} -o ${output}
        DEPENDS ${source} DEPFILE ${output}.d)
      list(APPEND outputs ${output})
    endforeach()
    add_audit(${chip} ${there}/kernels_${chip}.s)
  endforeach()
else()
  add_skipped_test(Audit.hip clang-19)
endif()

if(NVCC)
  set(audited ${PROJECT_BINARY_DIR}/audit)
  add_audit(sm_90 ${audited}/sm_90.cubin ${audited}/fast_math.cubin ${audited}/no_fmad.cubin
    --simt-bench $<TARGET_FILE:simt-bench>)

  foreach(chip sm_75 sm_80 sm_100)
    simt_math_nvcc(${there}/${chip}.cubin ${all_functions} --cubin -arch=${chip})
    list(APPEND outputs ${there}/${chip}.cubin)
  endforeach()
  foreach(source ${here}/signatures.cu ${PROJECT_SOURCE_DIR}/examples/kernel.cu)
    cmake_path(GET source STEM stem)
    simt_math_nvcc(${there}/${stem}.o ${source} --compile -arch=sm_90)
    list(APPEND outputs ${there}/${stem}.o)
  endforeach()

  find_package(CUDAToolkit REQUIRED)
  add_executable(nvrtc nvrtc.cpp)
  target_link_libraries(nvrtc PRIVATE CUDA::nvrtc)
  add_custom_command(OUTPUT ${there}/nvrtc.cubin
    COMMAND nvrtc ${all_functions} ${there}/nvrtc.cubin -std=c++17 -arch=sm_90 ${includes}
      --pre-include=${SIMT_MATH_SINGLE_HEADER}
    DEPENDS nvrtc single_header ${all_functions} ${SIMT_MATH_SINGLE_HEADER})
  list(APPEND outputs ${there}/nvrtc.cubin)
  add_audit(nvrtc ${there}/nvrtc.cubin)

  set(on_gpu ${PROJECT_BINARY_DIR}/bin/on_gpu)
  simt_math_nvcc(${there}/on_gpu.o ${here}/on_gpu.cu --compile -O1 -arch=${SIMT_MATH_CUDA_ARCH})
  add_custom_command(OUTPUT ${on_gpu}
    COMMAND ${NVCC} -arch=${SIMT_MATH_CUDA_ARCH} ${there}/on_gpu.o $<TARGET_FILE:simt_math_array>
      "$<$<BOOL:${SIMT_MATH_ARRAY_LIBS}>:-Xlinker=$<JOIN:${SIMT_MATH_ARRAY_LIBS},$<COMMA>>>" -o ${on_gpu}
    DEPENDS ${there}/on_gpu.o simt_math_array
    COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(gpu_tests DEPENDS ${on_gpu})
  add_dependencies(tests audited_code gpu_tests)
  add_test(NAME HalfOverloads COMMAND ${on_gpu} host)
  add_test(NAME OnGpu COMMAND ${on_gpu})
  set_tests_properties(OnGpu PROPERTIES SKIP_RETURN_CODE 77)

  set(control_flow ${PROJECT_BINARY_DIR}/bin/control_flow_on_gpu)
  simt_math_nvcc(${there}/control_flow.o ${here}/control_flow.cu --compile -O1 -arch=${SIMT_MATH_CUDA_ARCH})
  add_library(control_flow_expected OBJECT control_flow_expected.cpp)
  target_include_directories(control_flow_expected PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(control_flow_expected PRIVATE simt_math)
  target_compile_options(control_flow_expected PRIVATE -O1 ${SIMT_MATH_FLAGS_emulator})
  add_custom_command(OUTPUT ${control_flow}
    COMMAND ${NVCC} -arch=${SIMT_MATH_CUDA_ARCH} ${there}/control_flow.o $<TARGET_OBJECTS:control_flow_expected>
      -o ${control_flow}
    DEPENDS ${there}/control_flow.o control_flow_expected $<TARGET_OBJECTS:control_flow_expected>)
  add_custom_target(control_flow_gpu_test DEPENDS ${control_flow})
  add_dependencies(gpu_tests control_flow_gpu_test)
  add_test(NAME OnGpu.ControlFlow COMMAND ${control_flow})
  set_tests_properties(OnGpu.ControlFlow PROPERTIES SKIP_RETURN_CODE 77)
else()
  add_skipped_test(Audit.cuda nvcc)
endif()

add_custom_target(device_code DEPENDS ${outputs})
add_dependencies(tests device_code)
