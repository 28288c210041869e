# Settings for a build of this project itself, which a parent project does not get.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# -O2 is what users build with, so it is what is swept and timed.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

add_compile_options(-Wall -Wextra -Wpedantic)
if(SIMT_MATH_WERROR)
  add_compile_options(-Werror)
endif()

# A target with the property UNSANITIZED has the same commands as in a plain build, so a compiler
# cache can serve it. In code that inlines the library, the checks that INLINES_LANES leaves out pin
# every lane in memory, and a compile takes thirty times as long.
if(SIMT_MATH_SANITIZE)
  set(sanitized $<NOT:$<BOOL:$<TARGET_PROPERTY:UNSANITIZED>>>)
  set(SIMT_MATH_LIGHTER_SANITIZERS -fno-sanitize-address-use-after-scope
    -fno-sanitize=null,alignment,pointer-overflow,object-size,vptr)
  add_compile_options(
    "$<${sanitized}:-fsanitize=address,undefined;-fno-sanitize-recover=all;-g1>"
    "$<$<AND:${sanitized},$<BOOL:$<TARGET_PROPERTY:INLINES_LANES>>>:${SIMT_MATH_LIGHTER_SANITIZERS}>")
  # With the sanitizers, g++ 12 gives this warning falsely in <regex>.
  add_compile_options($<$<AND:${sanitized},$<CXX_COMPILER_ID:GNU>>:-Wno-maybe-uninitialized>)
  add_link_options(-fsanitize=address,undefined)
endif()
