# The array library. It needs no C++ runtime, so a C program can link it.
add_library(simt_math_array float/array_backend.cpp float/array_threads.cpp float/dispatch.cpp)
add_library(simt_math::array ALIAS simt_math_array)
target_include_directories(simt_math_array PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(simt_math_array PUBLIC simt_math)
target_compile_options(simt_math_array PRIVATE -O2 -fno-exceptions)
set_target_properties(simt_math_array PROPERTIES EXPORT_NAME array POSITION_INDEPENDENT_CODE ON
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
if(OpenMP_CXX_FOUND)
  # By name, so that a user need not find OpenMP, and may have another compiler or only C.
  # -lgomp finds the static archive too. -lm is for <cfenv>.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(openmp -lgomp)
  else()
    set(openmp ${OpenMP_CXX_LIBRARIES})
  endif()
  list(APPEND openmp -lpthread -lm)
  separate_arguments(openmp_flags UNIX_COMMAND "${OpenMP_CXX_FLAGS}")
  target_compile_options(simt_math_array PRIVATE ${openmp_flags})
  target_link_libraries(simt_math_array PRIVATE ${openmp})
  set(SIMT_MATH_ARRAY_LIBS ${openmp} PARENT_SCOPE)
endif()

set(lanes_portable Portable)
set(lanes_avx2 Avx2)
set(lanes_avx512 Avx512)
set(lanes_neon Neon)
set(sanitized_portable SANITIZED)
foreach(backend ${SIMT_MATH_ARRAY_BACKENDS})
  simt_math_add_build(simt_math_array_${backend} ${backend} ${backend} ${sanitized_${backend}}
    SOURCES float/array_kernels.cpp FLAGS -fopenmp-simd)
  target_compile_definitions(simt_math_array_${backend} PRIVATE
    SIMT_MATH_ARRAY_LANES=${lanes_${backend}} SIMT_MATH_KERNEL_NAME="${backend}")
  target_sources(simt_math_array PRIVATE $<TARGET_OBJECTS:simt_math_array_${backend}>)
endforeach()

if(NOT SIMT_MATH_PROGRAMS)
  return()
endif()

# What else the verifier and the benchmark run: the other backends, the baselines, and all of it again
# with -ffast-math. On the emulator that flag is for the baselines alone.
add_library(simt_math_kernels STATIC)
target_include_directories(simt_math_kernels PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(simt_math_kernels PUBLIC simt_math_array)
foreach(backend ${SIMT_MATH_BACKENDS})
  set(strict legacy/kernels.cpp)
  set(fast_math legacy/kernels.cpp)
  if(NOT backend IN_LIST SIMT_MATH_ARRAY_BACKENDS)
    list(APPEND strict float/kernels.cpp)
  endif()
  if(NOT backend STREQUAL emulator)
    list(APPEND fast_math float/kernels.cpp)
  endif()
  simt_math_add_build(kernels_${backend} ${backend} ${backend} ${sanitized_${backend}} SOURCES ${strict})
  simt_math_add_build(kernels_${backend}_fast_math ${backend}_fast_math ${backend}
    SOURCES ${fast_math} FLAGS -ffast-math)
  target_sources(simt_math_kernels PRIVATE
    $<TARGET_OBJECTS:kernels_${backend}> $<TARGET_OBJECTS:kernels_${backend}_fast_math>)
endforeach()

# The programs load this when they are asked for the cuda backend. `tools/run build` builds it.
if(NVCC AND NOT SIMT_MATH_SANITIZE)
  set(SIMT_MATH_CUDA_ARCH sm_90 CACHE STRING "The oldest GPU that simt-ulp and simt-bench run on")
  set(flags -O2 -arch=${SIMT_MATH_CUDA_ARCH} --default-stream=per-thread --expt-relaxed-constexpr
    --compile -Xcompiler=-fPIC)
  set(here ${CMAKE_CURRENT_SOURCE_DIR}/cuda)
  set(there ${CMAKE_CURRENT_BINARY_DIR})
  simt_math_nvcc(${there}/device.o ${here}/device.cu ${flags})
  simt_math_nvcc(${there}/strict.o ${here}/kernels.cu ${flags} -DSIMT_MATH_KERNEL_BUILD=strict -DSIMT_MATH_FORMATS=true)
  simt_math_nvcc(${there}/fast_math.o ${here}/kernels.cu ${flags} -DSIMT_MATH_KERNEL_BUILD=fast_math
    -DSIMT_MATH_FORMATS=false --use_fast_math)
  set(plugin ${PROJECT_BINARY_DIR}/lib/libsimt_math_cuda.so)
  add_custom_command(OUTPUT ${plugin}
    COMMAND ${NVCC} -shared -arch=${SIMT_MATH_CUDA_ARCH} -Xlinker=-z,defs device.o strict.o fast_math.o -o ${plugin}
    DEPENDS ${there}/device.o ${there}/strict.o ${there}/fast_math.o)
  add_custom_target(simt_math_cuda ALL DEPENDS ${plugin})
  set(SIMT_MATH_CUDA_PLUGIN ${plugin} PARENT_SCOPE)
endif()
