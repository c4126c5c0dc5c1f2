#include "game/app/maps/map_summary.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "game/movement/view_range.h"
#include "game/world/state.h"

namespace rb::app {
namespace {

bool has_tile(const Map& map, Tile tile) { return std::ranges::count(map.tiles, tile) > 0; }

bool has_pit(const Map& map) {
  for (int x = 0; x < map.width; ++x) {
    if (map.tile(x, map.height - 1) == Tile::empty) return true;
  }
  return false;
}

std::string_view size_word(const Map& map) {
  const float screens = float(map.width * map.height) / (view_size.x * view_size.y);
  if (float(map.width) <= view_size.x && float(map.height) <= view_size.y) return "One screen";
  if (map.height * 4 > map.width * 5) return "Tall";
  if (screens < 3) return "Small";
  if (screens > 10) return "Huge";
  return map.width > 2 * map.height ? "Wide" : "Roomy";
}

/// Such as "lava, ice and doors".
std::string feature_list(const Map& map) {
  std::vector<std::string_view> features;
  for (const auto& [present, words] : {std::pair{has_tile(map, Tile::lava), "lava"},
                                       {has_pit(map), "a fatal drop"},
                                       {!map.hazards.empty(), "traps"},
                                       {has_tile(map, Tile::ice), "ice"},
                                       {!map.teleporters.empty(), "teleporters"},
                                       {!map.movers.empty(), "lifts"},
                                       {!map.doors.empty(), "doors"},
                                       {!map.jump_pads.empty(), "jump pads"},
                                       {!map.flags.empty(), "flags"}}) {
    if (present) features.emplace_back(words);
  }
  if (features.empty()) return "";
  const std::string_view last = features.back();
  features.pop_back();
  return fmt::format("{}{}{}", fmt::join(features, ", "), features.empty() ? "" : " and ", last);
}

/// The first sentence of the hint at the start, and a space; empty if it names a button.
std::string opening_line(const Map& map) {
  for (const auto& hint : map.hints) {
    if (!map.start || !hint.box.grown(0.5F).contains(*map.start)) continue;
    const std::size_t stop = hint.text.find(". ");
    const std::string line = hint.text.substr(0, stop == std::string::npos ? stop : stop + 1);
    return line.find('{') == std::string::npos ? line + " " : "";
  }
  return "";
}

}  // namespace

int count_dangers(const Map& map) {
  return int(has_tile(map, Tile::lava)) + int(!map.hazards.empty()) + int(has_pit(map));
}

std::string describe_arena(const Map& map) {
  // A map has about as many spawns as it has room for players.
  const int most = std::clamp(int(map.spawns.size()), 2, max_seats);
  const std::string text = most == 2
                               ? "For 2 players. "
                               : fmt::format("For {} to {} players. ", std::max(most / 2, 2), most);
  const std::string features = feature_list(map);
  return fmt::format("{}{}{}{}.", text, size_word(map), features.empty() ? "" : ", with ",
                     features);
}

std::string describe_course(const Map& map) {
  const std::size_t count = map.checkpoints.size();
  const std::string features = feature_list(map);
  return fmt::format("{}{} checkpoint{}{}{}.", opening_line(map),
                     count == 0 ? "No" : std::to_string(count), count == 1 ? "" : "s",
                     features.empty() ? "" : ". It has ", features);
}

}  // namespace rb::app
