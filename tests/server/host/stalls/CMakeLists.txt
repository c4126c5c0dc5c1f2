add_executable(stalls EXCLUDE_FROM_ALL stalls.cpp)
target_link_libraries(stalls PRIVATE game_protocol engine_net tools_libraries_mapgen tests_support
                      GTest::gtest_main)
add_dependencies(stalls ropeburn-server)
