add_executable(ropeburn-frame main.cpp)
target_link_libraries(ropeburn-frame PRIVATE game_main tests_support)
