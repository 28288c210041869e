# The headers under other compilers, flags and targets. Each test compiles a small program itself.
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(include_flag -I${PROJECT_SOURCE_DIR}/include)
set(warnings -Wall -Wextra -Wpedantic -Werror)

# add_portability_test(NAME REQUIRES variable... COMMAND ...) skips unless every variable is true.
function(add_portability_test name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "REQUIRES;COMMAND")
  foreach(requirement SIMT_MATH_X86 ${given_REQUIRES})
    if(NOT ${requirement})
      add_skipped_test(Portability.${name} ${requirement})
      return()
    endif()
  endforeach()
  add_test(NAME Portability.${name} COMMAND ${given_COMMAND})
endfunction()

# `tools/run compilers` installs the oldest supported and the newest compilers of conda-forge.
set(conda ${PROJECT_BINARY_DIR}/compilers)
foreach(age OLDEST NEWEST)
  string(TOLOWER ${age} directory)
  find_program(${age}_GXX x86_64-conda-linux-gnu-g++ PATHS ${conda}/${directory}_gxx/bin NO_DEFAULT_PATH)
  find_program(${age}_CLANG clang++ PATHS ${conda}/${directory}_clang/bin NO_DEFAULT_PATH)
  find_program(${age}_NVCC nvcc PATHS ${conda}/${directory}_nvcc/bin NO_DEFAULT_PATH)
endforeach()
find_program(GXX_11 g++-11)
find_program(CLANG_13 clang++-13)
find_program(CLANG_22 clang++-22)
find_program(AARCH64_GXX aarch64-linux-gnu-g++)
find_program(POWER_GXX powerpc64le-linux-gnu-g++)
find_program(QEMU_AARCH64 qemu-aarch64)
find_program(QEMU_POWER qemu-ppc64le)
find_file(I386_STARTUP_FILE crt1.o PATHS /usr/lib32 NO_DEFAULT_PATH)

# ---- The precise tier has the same bits

add_executable(reference_digests digests.cpp)
target_link_libraries(reference_digests PRIVATE simt_math)
add_dependencies(tests reference_digests)

# COMPILER is a variable's name. LINKER and RUNNER are command lines.
function(add_digest_test name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "COMPILER;LINKER;RUNNER" "FLAGS;REQUIRES")
  if(NOT given_LINKER)
    set(given_LINKER ${CMAKE_CXX_COMPILER})
  endif()
  if(NOT given_RUNNER)
    set(given_RUNNER env)
  endif()
  if(given_COMPILER MATCHES NVCC)
    set(flags -x cu -Werror=all-warnings)
  else()
    set(flags -fPIE ${warnings})
  endif()
  add_portability_test(SameBits.${name} REQUIRES ${given_COMPILER} ${given_REQUIRES}
    COMMAND ${here}/compare_digests.sh $<TARGET_FILE:reference_digests> ${given_LINKER} ${given_RUNNER}
      ${${given_COMPILER}} ${flags} ${given_FLAGS})
endfunction()

foreach(compiler OLDEST_GXX NEWEST_GXX GXX_11 OLDEST_CLANG NEWEST_CLANG CLANG_13)
  add_digest_test(${compiler} COMPILER ${compiler} FLAGS -O2)
endforeach()
foreach(compiler NVCC OLDEST_NVCC NEWEST_NVCC)
  add_digest_test(${compiler} COMPILER ${compiler} LINKER ${${compiler}})
endforeach()
foreach(compiler GXX CLANGXX)
  add_digest_test(${compiler}.O0_avx2 COMPILER ${compiler} FLAGS -O0 -mavx2 -mfma -DVECTOR_BYTES=32
    RUNNER "${QEMU_X86_64} -cpu Haswell" REQUIRES QEMU_X86_64)
  add_digest_test(${compiler}.i386_O0 COMPILER ${compiler} FLAGS -m32 -O0 -Wno-psabi
    LINKER "cc -m32" REQUIRES I386_STARTUP_FILE)
endforeach()
add_digest_test(i386_fast_math COMPILER GXX FLAGS -m32 -O2 -ffast-math -Wno-psabi
  LINKER "cc -m32" REQUIRES I386_STARTUP_FILE)
add_digest_test(without_fma COMPILER GXX FLAGS -O1 -masm=intel
  RUNNER "${QEMU_X86_64} -cpu Nehalem" REQUIRES QEMU_X86_64)
set(on_aarch64 LINKER "${AARCH64_GXX} -static" RUNNER ${QEMU_AARCH64} REQUIRES AARCH64_GXX QEMU_AARCH64)
add_digest_test(aarch64_fast_math COMPILER CLANGXX ${on_aarch64}
  FLAGS --target=aarch64-linux-gnu -O2 -ffast-math)
add_digest_test(aarch64_no_honor_nans COMPILER CLANGXX ${on_aarch64}
  FLAGS --target=aarch64-linux-gnu -O2 -fno-honor-nans)
set(on_power LINKER "${POWER_GXX} -static" RUNNER ${QEMU_POWER} REQUIRES POWER_GXX QEMU_POWER)
add_digest_test(GXX.power_fast_math COMPILER POWER_GXX ${on_power} FLAGS -O2 -ffast-math)
add_digest_test(CLANGXX.power_fast_math COMPILER CLANGXX ${on_power}
  FLAGS --target=powerpc64le-linux-gnu -O2 -ffast-math)

# ---- Debug builds have small stack frames

foreach(compiler GXX CLANGXX)
  set(command ${here}/check_stack_usage.sh ${${compiler}} -O0)
  add_portability_test(Stack.${compiler}.scalar REQUIRES ${compiler} COMMAND ${command})
  add_portability_test(Stack.${compiler}.avx512 REQUIRES ${compiler} COMMAND ${command} -mavx512f -DVECTOR_BYTES=64)
endforeach()
add_portability_test(Stack.NVCC REQUIRES NVCC COMMAND ${here}/check_stack_usage.sh ${NVCC} -G -arch=sm_90 -x cu)

# ---- Generated code and processor features

foreach(case hip cuda openmp windows fma4)
  add_portability_test(Code.${case} REQUIRES CLANG_22 COMMAND ${here}/check_code.sh ${case} ${CLANG_22})
endforeach()
add_portability_test(Code.hip_clang_19 REQUIRES HIP_CLANG COMMAND ${here}/check_code.sh hip ${HIP_CLANG})
add_portability_test(Code.fma4_gxx REQUIRES GXX COMMAND ${here}/check_code.sh fma4 ${GXX})
add_portability_test(Code.nvcc_host REQUIRES NVCC COMMAND ${here}/check_code.sh nvcc_host ${NVCC})
add_portability_test(CpuFeatures REQUIRES GXX QEMU_X86_64 COMMAND ${here}/check_x86.sh features ${GXX})
foreach(compiler GXX CLANGXX)
  add_portability_test(IntelSyntax.${compiler} REQUIRES ${compiler} QEMU_X86_64
    COMMAND ${here}/check_x86.sh intel_syntax ${${compiler}})
endforeach()

# ---- What compiles, and what must not

add_portability_test(SystemMacros.GXX REQUIRES GXX COMMAND ${here}/check_system_macros.sh ${GXX} -std=gnu++17)
add_portability_test(SystemMacros.NVCC REQUIRES NVCC COMMAND ${here}/check_system_macros.sh ${NVCC} -std=c++17 -x cu)

set(syntax_check -std=c++17 ${include_flag} -fsyntax-only ${here}/vector_types.cpp)
set(expect_error ${here}/check_compile_error.sh)
add_portability_test(NeonTypes REQUIRES AARCH64_GXX COMMAND ${AARCH64_GXX} ${warnings} ${syntax_check})
add_portability_test(RejectsFloatExponents REQUIRES CLANGXX
  COMMAND ${expect_error} "one int for each float" ${CLANGXX} -DMISMATCH=1 ${syntax_check})
add_portability_test(RejectsIntOperands REQUIRES CLANGXX
  COMMAND ${expect_error} "same number of floats" ${CLANGXX} -DMISMATCH=2 ${syntax_check})
add_portability_test(HeadersRejectOldCompiler REQUIRES GXX
  COMMAND ${expect_error} "requires g.. 9" ${GXX} -U__GNUC__ -D__GNUC__=8 -E ${include_flag} ${here}/host_calls.cpp)
add_portability_test(CMakeRejectsOldCompiler
  COMMAND ${expect_error} "SIMT_MATH_PROGRAMS" ${CMAKE_COMMAND} -DSIMT_MATH_PROGRAMS=ON
    -DCMAKE_CXX_COMPILER_ID=GNU -DCMAKE_CXX_COMPILER_VERSION=10.4 -P ${PROJECT_SOURCE_DIR}/cmake/compilers.cmake)
