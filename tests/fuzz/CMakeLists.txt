add_library(fuzz_parsers STATIC files.cpp packets.cpp)
target_link_libraries(fuzz_parsers PUBLIC server_host game_client tools_libraries_travel tests_support)

add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_parsers)
if(CMAKE_CXX_FLAGS MATCHES fuzzer)
  add_executable(ropeburn-fuzz)
  target_link_libraries(ropeburn-fuzz PRIVATE fuzz_entry -fsanitize=fuzzer)
endif()
