# Installing, the CMake package and the .deb. The program finds its files from its own path, so the
# folders are fixed, and the build folder has the same ones.

set(data_folders lessons student base reference generator runtime assets)

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/kit2048")
foreach(folder IN LISTS data_folders)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/share/kit2048/${folder}"
    SYMBOLIC)
endforeach()

install(TARGETS kit2048 kit2048-web DESTINATION bin)
install(TARGETS kit2048-runner private-shm DESTINATION lib/kit2048)
install(DIRECTORY ${data_folders} examples DESTINATION share/kit2048)
install(FILES README.md README.ko.md LICENSE DESTINATION share/doc/kit2048)
install(DIRECTORY docs DESTINATION share/doc/kit2048)

# The headers are those under share/, where students' code cannot see them.
install(TARGETS kit2048_base kit2048_reference kit2048_generator EXPORT kit2048 DESTINATION lib/kit2048)
install(EXPORT kit2048 NAMESPACE kit2048:: FILE kit2048-targets.cmake DESTINATION lib/cmake/kit2048)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(kit2048-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES tools/cmake/kit2048-config.cmake "${PROJECT_BINARY_DIR}/kit2048-config-version.cmake"
  DESTINATION lib/cmake/kit2048)

# Release 1.0.0 had these headers of base/ in reference/.
function(install_forwarding_header name)
  list(TRANSFORM ARGN REPLACE ".+" "#include \"base/\\0\"\n" OUTPUT_VARIABLE lines)
  string(JOIN "" includes ${lines})
  set(header "${PROJECT_BINARY_DIR}/forwarding/reference/${name}")
  file(CONFIGURE OUTPUT "${header}" CONTENT "#pragma once\n\n@includes@" @ONLY)
  install(FILES "${header}" DESTINATION share/kit2048/reference)
endfunction()
install_forwarding_header(encoding.hpp encoding.hpp unicode.hpp)
install_forwarding_header(input_error.hpp input_error.hpp)
install_forwarding_header(names.hpp names.hpp)
install_forwarding_header(text.hpp text.hpp)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "the kit2048 authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, gcc, bubblewrap, libboost-test-dev, libjs-codemirror, librapidcheck-dev, libutf8proc-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "default-jdk-headless, libdw-dev, python3, less")
include(CPack)
