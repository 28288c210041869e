# The engine checks any subject, and knows nothing of the project's kernels. It is installed.
file(GLOB engine_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  reference/*.cpp report/*.cpp sweep/*.cpp)
add_library(simt_math_verify STATIC
  verify.cpp catalog/functions.cpp catalog/permitted_results.cpp ${engine_sources})
add_library(simt_math::verify ALIAS simt_math_verify)
# Users write <simt_math/verify/verify.hpp>, in the build tree as after installing.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include/simt_math)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR}/include/simt_math/verify
  SYMBOLIC)
target_include_directories(simt_math_verify PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR};${PROJECT_SOURCE_DIR}/src;${CMAKE_CURRENT_BINARY_DIR}/include>")
target_link_libraries(simt_math_verify
  PUBLIC simt_math PkgConfig::MPFR
  PRIVATE fmt::fmt OpenMP::OpenMP_CXX $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# mpreal.h needs MPFR's functions to be functions.
target_compile_definitions(simt_math_verify PRIVATE MPFR_USE_NO_MACRO)
# The inner loops must vectorise, and may compute both sides of a choice to do so.
get_target_property(inner_loops simt_math_verify SOURCES)
list(FILTER inner_loops INCLUDE REGEX "^(reference|sweep)/")
set_source_files_properties(${inner_loops} PROPERTIES
  COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;-fno-trapping-math;-fno-math-errno")

# The project's own kernels as subjects.
add_library(simt_math_catalog STATIC 
  catalog/backends.cpp catalog/narrow.cpp catalog/target.cpp device/device.cpp)
target_link_libraries(simt_math_catalog
  PUBLIC simt_math_verify simt_math_kernels fmt::fmt nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})

# Other people's functions as subjects.
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash>=0.8)
add_library(simt_math_foreign STATIC
  foreign/fingerprint.cpp
  foreign/library.cpp
  foreign/process.cpp
  foreign/signature.cpp
  foreign/source.cpp
  foreign/supervisor.cpp)
target_link_libraries(simt_math_foreign
  PUBLIC simt_math_verify
  PRIVATE fmt::fmt OpenMP::OpenMP_CXX PkgConfig::XXHASH ${CMAKE_DL_LIBS})

function(add_lanes_call lanes)
  add_library(call_lanes_${lanes} OBJECT foreign/call_lanes.cpp)
  target_link_libraries(call_lanes_${lanes} PRIVATE simt_math)
  target_include_directories(call_lanes_${lanes} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_definitions(call_lanes_${lanes} PRIVATE SIMT_MATH_CALL_LANES=${lanes})
  target_compile_options(call_lanes_${lanes} PRIVATE ${ARGN})
  target_sources(simt_math_foreign PRIVATE $<TARGET_OBJECTS:call_lanes_${lanes}>)
endfunction()
add_lanes_call(1)
add_lanes_call(4)
if(SIMT_MATH_X86)
  add_lanes_call(8 -mavx)
  add_lanes_call(16 -mavx512f)
endif()

# What the two programs share, and then simt-ulp's commands.
add_library(simt_math_program STATIC cli/file_options.cpp cli/files.cpp cli/program.cpp)
target_link_libraries(simt_math_program PUBLIC simt_math_catalog CLI11::CLI11)

file(GLOB command_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*.cpp)
get_target_property(program_sources simt_math_program SOURCES)
list(REMOVE_ITEM command_sources ${program_sources})
find_library(CSV_LIBRARY csv REQUIRED)
add_executable(simt-ulp ${command_sources})
target_link_libraries(simt-ulp PRIVATE simt_math_program simt_math_foreign ${CSV_LIBRARY})
set_target_properties(simt-ulp PROPERTIES BUILD_RPATH $ORIGIN/../lib)
# A library that is loaded with its own symbols first must see the one std::cout, not a copy.
target_compile_options(simt_math_program PUBLIC -fPIC)

# The verifier is a library too, so it may end up in a shared one.
set_target_properties(simt_math_verify PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME verify)
