# Makes programs that need nothing installed, gives them an icon, and lays out the zip.
enable_language(RC)
set(deploy ${CMAKE_SOURCE_DIR}/tools/deploy)
set(icon_pictures)
foreach(size 16 32 48 256)
  list(APPEND icon_pictures ${CMAKE_BINARY_DIR}/icon-${size}.png)
  execute_process(COMMAND rsvg-convert -w ${size} -o ${CMAKE_BINARY_DIR}/icon-${size}.png
                          ${CMAKE_SOURCE_DIR}/assets/art/logo.svg COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND icotool -c -o ${CMAKE_BINARY_DIR}/ropeburn.ico ${icon_pictures}
                COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT ropeburn.rc CONTENT
     "1 ICON \"${CMAKE_BINARY_DIR}/ropeburn.ico\"\n1 24 \"${deploy}/windows.manifest\"\n")

set(programs ropeburn ropeburn-lab ropeburn-server ropeburn-tool ropeburn-script)
foreach(program ${programs})
  target_sources(${program} PRIVATE ${CMAKE_BINARY_DIR}/ropeburn.rc)
endforeach()
set_target_properties(ropeburn PROPERTIES WIN32_EXECUTABLE ON)

install(TARGETS ${programs} DESTINATION bin)
install(DIRECTORY assets maps ${bundle}/fonts DESTINATION share/ropeburn)
install(DIRECTORY ${ROPEBURN_SITE}/ DESTINATION share/ropeburn/site OPTIONAL)
install(DIRECTORY docs DESTINATION .)
install(FILES README.md ${bundle}/licences.txt ${deploy}/server.toml DESTINATION .)
set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME ropeburn-${PROJECT_VERSION}-windows)
include(CPack)
