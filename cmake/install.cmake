# What is installed beside the programs, which their own folders install, and the Debian package.
include(CMakePackageConfigHelpers)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/bsx-module)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/bsx)
install(TARGETS bsx bsx_efuns EXPORT bsxTargets INCLUDES DESTINATION ${headers})
install(EXPORT bsxTargets NAMESPACE bsx:: DESTINATION ${package})
install(DIRECTORY bsx DESTINATION ${headers} FILES_MATCHING PATTERN *.h PATTERN art EXCLUDE)
install(FILES efuns/host.h efuns/module.h efuns/value.h DESTINATION ${headers}/efuns)
write_basic_package_version_file(bsxConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/bsxConfig.cmake ${PROJECT_BINARY_DIR}/bsxConfigVersion.cmake
  DESTINATION ${package})

set(data ${CMAKE_INSTALL_DATADIR}/bsx)
# Without the accounts, builders' files and logs that a run of the demo leaves in the checkout.
install(DIRECTORY mudlib_examples DESTINATION ${data}
  REGEX "/mudlib_examples/(data|home|log)/[^/]+$" EXCLUDE)
install(DIRECTORY config DESTINATION ${data})
install(DIRECTORY efuns/hosts/fluffos DESTINATION ${data})
install(PROGRAMS scripts/run-world DESTINATION ${data})
file(RELATIVE_PATH data_from_programs ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/bsx)
configure_file(cmake/bsx-demo.in bsx-demo @ONLY)
install(PROGRAMS ${PROJECT_BINARY_DIR}/bsx-demo TYPE BIN)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME bsx-mud)
set(CPACK_PACKAGE_CONTACT "The BSX module's authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "BSX polygon graphics for LPC MUDs")
set(CPACK_PACKAGE_DESCRIPTION "Efuns for FluffOS, a small LPC driver, the bsx command,
a browser client and a demo world.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For linking the library, as FluffOS does.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libfmt-dev, libsqlitecpp-dev, libsqlite3-dev")
include(CPack)
