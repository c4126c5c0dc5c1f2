// Every parser of ours, with what uses its result, as a function of arbitrary bytes.
#pragma once

#include <algorithm>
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

Parser map_file();
Parser map_download();
Parser art_bundle();
Parser nav_cache();
Parser learned_moves();
Parser inputs_file();
Parser replay();
Parser config();
Parser to_server();
Parser to_client();
Parser queries();

inline constexpr auto parser_names = std::to_array<std::string_view>(
    {"map_file", "map_download", "art_bundle", "nav_cache", "learned_moves", "inputs_file",
     "replay", "config", "to_server", "to_client", "queries"});

inline Parser make_parser(std::string_view name) {
  constexpr std::array makers{map_file,      map_download, art_bundle, nav_cache,
                              learned_moves, inputs_file,  replay,     config,
                              to_server,     to_client,    queries};
  return makers.at(std::ranges::find(parser_names, name) - parser_names.begin())();
}

inline bool accepts(const Parser& parser, ByteSpan bytes) {
  try {
    parser.feed(bytes);
  } catch (const Error&) {
    return false;
  }
  return true;
}

}  // namespace rb::fuzz
