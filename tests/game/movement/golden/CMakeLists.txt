add_executable(golden-hash EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(golden-hash PRIVATE game_movement)
