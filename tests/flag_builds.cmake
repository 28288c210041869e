# Compiles with each compiler and set of flags that the library promises to be
# indifferent to. Sets flag_objects, and writes flag_builds.inc for float/flags_test.cpp.

find_program(GXX g++)
find_program(CLANGXX NAMES clang++-19 clang++)

set(flags_O0 -O0)
set(flags_O1_no_contraction -O1 -ffp-contract=off)
set(flags_O2 -O2)
set(flags_O3_contraction -O3 -ffp-contract=fast)
set(flags_O3_fast_math -O3 -ffast-math)
set(options_GXX ${SIMT_MATH_QUICKER_GXX})

# Flags reach a function only through its primitives. Those are built in every combination, and all
# the functions in these.
set(whole_library_builds gxx_scalar_o0 gxx_portable_o3_fast_math gxx_avx512_o3_contraction
  clangxx_scalar_o3_fast_math clangxx_avx2_o1_no_contraction clangxx_avx512_o2)

set(flag_objects)
set(listing)

macro(compile_with_flags source kind)
  set(object ${CMAKE_CURRENT_BINARY_DIR}/${build}_${kind}.o)
  add_custom_command(OUTPUT ${object}
    COMMAND ${${compiler}} -std=c++17 -fPIE -Wall -Wextra -Werror
      ${options_${compiler}} ${flags_${flags}} ${SIMT_MATH_FLAGS_${backend}}
      -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src
      -DSIMT_MATH_KERNEL_BUILD=${build} -DSIMT_MATH_KERNEL_BACKEND=${backend}
      -MD -MF ${object}.d -c ${PROJECT_SOURCE_DIR}/${source} -o ${object}
    DEPENDS ${PROJECT_SOURCE_DIR}/${source}
    DEPFILE ${object}.d)
  list(APPEND flag_objects ${object})
  string(APPEND listing "SIMT_MATH_${kind}_BUILD(${build}, ${backend})\n")
endmacro()

foreach(compiler GXX CLANGXX)
  if(NOT ${compiler})
    add_skipped_test(Flags.${compiler} "this compiler")
    continue()
  endif()
  foreach(flags O0 O1_no_contraction O2 O3_contraction O3_fast_math)
    foreach(backend ${SIMT_MATH_BACKENDS})
      # avx128 is the scalar backend's code, and the emulator is avx2's.
      if(backend MATCHES "avx128|emulator")
        continue()
      endif()
      string(TOLOWER ${compiler}_${backend}_${flags} build)
      compile_with_flags(tests/lane/probes.cpp PROBES)
      if(build IN_LIST whole_library_builds)
        compile_with_flags(src/float/kernels.cpp LIBRARY)
      endif()
    endforeach()
  endforeach()
endforeach()
file(CONFIGURE OUTPUT flag_builds.inc CONTENT "${listing}")
