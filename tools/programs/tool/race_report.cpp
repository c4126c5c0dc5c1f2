#include "tools/programs/tool/race_report.h"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "game/world/race.h"

namespace rb::tool {

void add_race_times(Json& entry, const WorldState& state, Seat seat, const Map& map) {
  const Racer* racer = state.racer(seat);
  if (racer == nullptr) return;
  const auto seconds = [](int ticks) {
    return ticks > 0 ? Json(rounded(to_seconds(ticks), 4)) : Json();
  };
  entry["finishes"] = state.players[seat].score.points;
  entry["best_seconds"] = seconds(racer->best_ticks);
  entry["last_seconds"] = seconds(racer->last_ticks);
  entry["best_splits"] = Json::array();
  for (std::size_t i = 0; i < map.checkpoints.size() && racer->best_ticks > 0; ++i) {
    entry["best_splits"].push_back(seconds(racer->best_splits[i]));
  }
}

void print_race_times(const WorldState& state, const Map& map) {
  constexpr std::string_view row = "{:<16} {:>8} {:>8} {:>5} {:>6}  {}\n";
  const auto shown = [](int ticks) { return ticks > 0 ? race_time_text(ticks) : "-"; };
  fmt::print(row, "name", "best", "last", "runs", "deaths",
             map.checkpoints.empty() ? "" : "splits of the best");
  for (const Seat seat : ranking(state)) {
    const Racer* racer = state.racer(seat);
    if (racer == nullptr) continue;
    const Player& player = state.players[seat];
    std::vector<std::string> splits(map.checkpoints.size());
    for (std::size_t i = 0; i < splits.size(); ++i) splits[i] = shown(racer->best_splits[i]);
    fmt::print(row, player.identity.name, shown(racer->best_ticks), shown(racer->last_ticks),
               player.score.points, player.score.deaths, fmt::join(splits, " "));
  }
}

}  // namespace rb::tool
