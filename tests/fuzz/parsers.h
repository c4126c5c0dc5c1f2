// Every parser of ours, with what uses its result, as a function of arbitrary bytes.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "engine/core/bytes.h"
#include "engine/core/error.h"

namespace rb::fuzz {

struct Parser {
  std::vector<std::string> seeds;  ///< Valid inputs to start from.
  /// May throw Error; anything else that it throws, and any crash, is a fault.
  std::function<void(ByteSpan)> feed;
};

// map_files.cpp
Parser map_file();
Parser tiled_project();
Parser map_download();
Parser art_bundle();
// stored_files.cpp
Parser nav_cache();
Parser learned_moves();
Parser replay();
Parser best_run();
// text.cpp
Parser inputs_file();
Parser agent_answer();
Parser pasted_link();
Parser config();
Parser profile();
// packets.cpp
Parser to_server();
Parser to_client();
Parser queries();
// transports.cpp
Parser sealed();
Parser websocket();
Parser web_port();

struct NamedParser {
  std::string_view name;
  Parser (*make)();
};

inline constexpr auto parsers = std::to_array<NamedParser>({{"map_file", map_file},
                                                            {"tiled_project", tiled_project},
                                                            {"map_download", map_download},
                                                            {"art_bundle", art_bundle},
                                                            {"nav_cache", nav_cache},
                                                            {"learned_moves", learned_moves},
                                                            {"replay", replay},
                                                            {"best_run", best_run},
                                                            {"inputs_file", inputs_file},
                                                            {"agent_answer", agent_answer},
                                                            {"pasted_link", pasted_link},
                                                            {"config", config},
                                                            {"profile", profile},
                                                            {"to_server", to_server},
                                                            {"to_client", to_client},
                                                            {"queries", queries},
                                                            {"sealed", sealed},
                                                            {"websocket", websocket},
                                                            {"web_port", web_port}});

inline bool accepts(const Parser& parser, ByteSpan bytes) {
  try {
    parser.feed(bytes);
  } catch (const Error&) {
    return false;
  }
  return true;
}

}  // namespace rb::fuzz
