add_executable(soak EXCLUDE_FROM_ALL soak.cpp)
target_link_libraries(soak PRIVATE server_host tools_libraries_swarm tests_support GTest::gtest_main)
