include(GoogleTest)
add_subdirectory(support)

# Every other folder with a CMakeLists.txt is one test program.
file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(FILTER lists EXCLUDE REGEX "^(support/)?CMakeLists.txt")
if(NOT ROPEBURN_CLIENT)
  list(FILTER lists EXCLUDE REGEX "^(engine/platform|game/view|game/app|game/main)/")
endif()
if(WIN32)
  # Under Wine run those of the simulation, the protocol and storage.
  list(FILTER lists INCLUDE REGEX
       "^(engine/(core|collision)|game/(movement|weapons|simulation|world|protocol|progress|client))/")
endif()
foreach(list ${lists})
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
