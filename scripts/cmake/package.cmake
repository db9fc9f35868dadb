# What `cmake --install` and CPack deliver: the command, the page that it exports games from, the
# headers, and the sources that a game builds the engine from.
include(CMakePackageConfigHelpers)

set(engine_folders base gfx audio map formats physics ui play app host)
list(TRANSFORM engine_folders PREPEND src/)
set(home share/baldosa)

install(TARGETS baldosa DESTINATION bin)
install(DIRECTORY ${engine_folders} DESTINATION include/baldosa FILES_MATCHING PATTERN *.h)
install(FILES src/baldosa.h DESTINATION include/baldosa)
install(DIRECTORY ${engine_folders} DESTINATION ${home}/src FILES_MATCHING PATTERN *.c)
install(DIRECTORY assets/ui DESTINATION ${home}/assets)
install(DIRECTORY web DESTINATION ${home} PATTERN index.html EXCLUDE)
install(DIRECTORY scripts/cmake scripts/lib DESTINATION ${home}/scripts USE_SOURCE_PERMISSIONS
  REGEX "/(package.cmake|common.sh)$" EXCLUDE)
install(DIRECTORY docs/ DESTINATION share/doc/baldosa)
install(FILES LICENSE DESTINATION share/doc/baldosa)
if(BALDOSA_PAGE)
  install(FILES ${BALDOSA_PAGE} DESTINATION ${home} RENAME index.html)
else()
  install(CODE [[message(WARNING "With no BALDOSA_PAGE, the installed command cannot export games.")]])
endif()

file(CONFIGURE OUTPUT BaldosaConfig.cmake @ONLY CONTENT [[
get_filename_component(BALDOSA_HEADERS ${CMAKE_CURRENT_LIST_DIR}/../../../include/baldosa ABSOLUTE)
include(${CMAKE_CURRENT_LIST_DIR}/../../baldosa/scripts/cmake/engine.cmake)
]])
write_basic_package_version_file(BaldosaConfigVersion.cmake
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/BaldosaConfig.cmake ${PROJECT_BINARY_DIR}/BaldosaConfigVersion.cmake
  DESTINATION share/cmake/Baldosa)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_NAME baldosa)
set(CPACK_STRIP_FILES ON)
include(CPack)
