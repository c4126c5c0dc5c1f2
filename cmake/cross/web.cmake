# Links the game for a page and the tool for Node.js, and puts the site together.
target_link_options(ropeburn PRIVATE
  -sENVIRONMENT=web -sEXPORT_ES6 -sINVOKE_RUN=0 -lidbfs.js
  -sEXPORTED_RUNTIME_METHODS=FS,IDBFS,callMain,ccall -sGL_ENABLE_GET_PROC_ADDRESS)
# Little of a frame's time goes into these, so they are made small.
foreach(module game_app game_art game_main game_progress server_agent server_host libsdl2-image
               libzstd pugixml)
  target_compile_options(${module} PRIVATE -Oz)
endforeach()
# The tool shows that WebAssembly plays a match to the same bits as the other builds.
target_link_options(ropeburn-tool PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
set_target_properties(ropeburn-tool PROPERTIES SUFFIX .cjs)

add_custom_target(site COMMAND ${CMAKE_SOURCE_DIR}/tools/cross/make-site ${CMAKE_BINARY_DIR})
add_dependencies(site ropeburn)
