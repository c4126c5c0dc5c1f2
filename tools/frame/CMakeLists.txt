add_executable(ropeburn-frame main.cpp)
target_link_libraries(ropeburn-frame PRIVATE game_app tools_tournament)
