# `cmake --install`, and CPack's .deb and tarball.
include(CMakePackageConfigHelpers)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/simt_math)

install(DIRECTORY include/ TYPE INCLUDE)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
if(SIMT_MATH_SINGLE_HEADER)
  install(FILES ${SIMT_MATH_SINGLE_HEADER} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/simt_math)
endif()

install(TARGETS simt_math simt_math_array EXPORT simt_math)
install(EXPORT simt_math NAMESPACE simt_math:: DESTINATION ${config_folder} FILE targets.cmake)

if(SIMT_MATH_PROGRAMS)
  # The verifier has a file of its own, so that only those who ask for it need MPFR.
  install(TARGETS simt_math_verify EXPORT simt_math_verify)
  install(EXPORT simt_math_verify NAMESPACE simt_math:: DESTINATION ${config_folder} FILE verify.cmake)
  foreach(header verify.hpp floats.hpp reference/reference.hpp report/report.hpp report/result.hpp
      sweep/diff.hpp sweep/findings.hpp sweep/float_mode.hpp sweep/histogram.hpp sweep/judge.hpp
      sweep/lanes_loop.hpp sweep/numbers.hpp sweep/options.hpp
      sweep/range.hpp sweep/subject.hpp sweep/sweep.hpp)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES verify/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/simt_math/verify/${folder})
  endforeach()

  file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  set_target_properties(simt-ulp PROPERTIES INSTALL_RPATH $ORIGIN/${bin_to_lib})
  install(TARGETS simt-ulp)
  if(SIMT_MATH_CUDA_PLUGIN)
    install(FILES ${SIMT_MATH_CUDA_PLUGIN} TYPE LIB OPTIONAL)
  endif()
endif()

write_basic_package_version_file(${PROJECT_BINARY_DIR}/package/simt_math-config-version.cmake
  COMPATIBILITY SameMinorVersion)
install(FILES cmake/simt_math-config.cmake ${PROJECT_BINARY_DIR}/package/simt_math-config-version.cmake
  DESTINATION ${config_folder})

# Paths are relative to the .pc file, so that the tarball works wherever it is unpacked.
set(pc_folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH pc_to_include ${pc_folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN SIMT_MATH_ARRAY_LIBS " " array_libs)
foreach(name simt_math simt_math_array)
  configure_file(cmake/${name}.pc.in package/${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/package/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The simt_math project")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_PACKAGE_NAME simt-math)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libmpfr-dev, libfmt-dev, pkg-config")
  include(CPack)
endif()
