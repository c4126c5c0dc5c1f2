cmake_minimum_required(VERSION 3.25)
project(ropeburn VERSION 0.2.0 LANGUAGES CXX)

option(ROPEBURN_CLIENT "Build the programs that need SDL: ropeburn and ropeburn-lab" ON)
option(ROPEBURN_TESTS "Build the tests and benchmarks" ON)
option(ROPEBURN_WERROR "Treat compiler warnings as errors" OFF)
set(ROPEBURN_SITE ${CMAKE_SOURCE_DIR}/build-web/site CACHE PATH
    "The game for browsers, which servers serve and packages include once it has been built")

include(cmake/compiler.cmake)
if(WIN32 OR EMSCRIPTEN)
  include(cmake/cross/libraries.cmake)
  include(cmake/cross/bundle.cmake)
else()
  include(cmake/dependencies.cmake)
endif()
include(cmake/modules.cmake)

ropeburn_add_folders(
  engine/core engine/collision engine/net
  game/map game/art game/movement game/weapons game/simulation game/world
  game/protocol game/client game/music game/progress
  bots/nav bots/tactics bots/lookahead bots/brain bots/crowd bots/race
  server/match server/agent server/host)
if(NOT EMSCRIPTEN)
  ropeburn_add_folders(server/dedicated)
endif()
if(ROPEBURN_CLIENT)
  ropeburn_add_folders(engine/platform game/view game/app game/main)
endif()
add_subdirectory(tools)
if(WIN32)
  include(cmake/cross/windows.cmake)
elseif(EMSCRIPTEN)
  include(cmake/cross/web.cmake)
else()
  include(cmake/packaging.cmake)
endif()

if(ROPEBURN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# The build folder has the shape of an installation, so programs find their data in one way.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/share/ropeburn)
foreach(folder assets maps)
  file(CREATE_LINK ${CMAKE_SOURCE_DIR}/${folder} ${CMAKE_BINARY_DIR}/share/ropeburn/${folder}
       SYMBOLIC)
endforeach()
file(CREATE_LINK ${ROPEBURN_SITE} ${CMAKE_BINARY_DIR}/share/ropeburn/site SYMBOLIC)
