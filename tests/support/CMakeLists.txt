ropeburn_module(USES game_map PRIVATE GTest::gmock)
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS
                            ROPEBURN_SOURCE="${CMAKE_SOURCE_DIR}")
