add_library(fuzz_parsers STATIC feeding.cpp map_files.cpp packets.cpp stored_files.cpp text.cpp
                                transports.cpp)
target_link_libraries(fuzz_parsers PUBLIC server_host game_client game_progress
                                          tools_libraries_travel tests_support)

if(NOT CMAKE_CXX_FLAGS MATCHES fuzzer)
  target_compile_options(fuzz_parsers PRIVATE -O0)
endif()

add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_parsers)
if(CMAKE_CXX_FLAGS MATCHES fuzzer)
  add_executable(ropeburn-fuzz)
  target_link_libraries(ropeburn-fuzz PRIVATE fuzz_entry -fsanitize=fuzzer)
endif()
