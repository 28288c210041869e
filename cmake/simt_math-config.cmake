# find_package(simt_math) gives simt_math::simt_math and simt_math::array, and needs nothing else.
# COMPONENTS verify adds simt_math::verify, which needs MPFR, {fmt}, OpenMP and pkg-config.
include(${CMAKE_CURRENT_LIST_DIR}/targets.cmake)

if(verify IN_LIST simt_math_FIND_COMPONENTS AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/verify.cmake)
  include(CMakeFindDependencyMacro)
  find_dependency(fmt)
  find_dependency(OpenMP COMPONENTS CXX)
  find_dependency(PkgConfig)
  pkg_check_modules(MPFR IMPORTED_TARGET mpfr>=4.2)
  if(MPFR_FOUND)
    include(${CMAKE_CURRENT_LIST_DIR}/verify.cmake)
  endif()
endif()

foreach(simt_math_component IN LISTS simt_math_FIND_COMPONENTS)
  if(simt_math_FIND_REQUIRED_${simt_math_component} AND NOT TARGET simt_math::${simt_math_component})
    set(simt_math_FOUND FALSE)
    set(simt_math_NOT_FOUND_MESSAGE "its component ${simt_math_component} is not available")
  endif()
endforeach()
