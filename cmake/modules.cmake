# One folder is one target: game/map is the library game_map.

set(ROPEBURN_UNOPTIMISED "" CACHE STRING
    "Folders that take longer to optimise under sanitizers than their tests take to run")

# What tools/build makes: the programs, and no tests.
add_custom_target(programs)
# What CTest needs: the programs and their tests, and no benchmarks.
add_custom_target(test-programs)
add_dependencies(test-programs programs)

# Sources in a folder with one of these names are for other systems. `desktop` is Linux and Windows,
# and `posix` is Linux and browsers.
if(WIN32)
  set(other_systems "linux|web|posix")
elseif(EMSCRIPTEN)
  set(other_systems "linux|windows|desktop")
else()
  set(other_systems "windows|web")
endif()

function(ropeburn_add_folders)
  foreach(folder ${ARGN})
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Makes a library of every source under this folder but main.cpp, which becomes PROGRAM.
# Libraries under USES are passed on to this one's users; those under PRIVATE are not.
function(ropeburn_module)
  cmake_parse_arguments(ARG "" "PROGRAM" "USES;PRIVATE" ${ARGN})
  file(RELATIVE_PATH folder ${CMAKE_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(FILTER sources EXCLUDE REGEX "^(main.cpp|(${other_systems})/.*)$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
  set(options)
  if(folder IN_LIST ROPEBURN_UNOPTIMISED)
    set(options -O0)
  elseif(folder MATCHES "^(game/(map|movement)|bots/(tactics|lookahead))$")
    # Crawls and look-aheads spend their time in these. Neither flag changes any result.
    set(options "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3$<SEMICOLON>-fno-trapping-math>")
  endif()
  target_compile_options(${name} PRIVATE ${options})
  if(ARG_PROGRAM)
    add_executable(${ARG_PROGRAM} main.cpp)
    target_link_libraries(${ARG_PROGRAM} PRIVATE ${name})
    target_compile_options(${ARG_PROGRAM} PRIVATE ${options})
    if(ARG_PROGRAM MATCHES "^ropeburn(-server|-tool|-lab)?$")
      add_dependencies(programs ${ARG_PROGRAM})
    endif()
  endif()
endfunction()

# Makes one test program of this folder's sources: tests/game/map is game_map_test.
# RUNS names the programs that the tests start.
function(ropeburn_tests)
  cmake_parse_arguments(ARG "" "" "USES;RUNS" ${ARGN})
  file(RELATIVE_PATH folder ${CMAKE_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name ${folder}_test)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp linux/*.cpp)
  list(FILTER sources EXCLUDE REGEX "^(${other_systems})/")
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${ARG_USES} tests_support GTest::gmock GTest::gtest_main)
  # Test bodies take longer to optimise than to run.
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/test-bin)
  add_dependencies(test-programs ${name})
  if(ARG_RUNS)
    add_dependencies(${name} ${ARG_RUNS})
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES TIMEOUT 600 LABELS ${folder})
endfunction()
