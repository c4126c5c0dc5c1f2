// An estimate of how much of a course is left from any place in it. It guides the search for a run.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "game/map/machinery.h"

namespace rb::race {

/// A bit for each switch whose doors are open.
using SwitchSet = std::uint64_t;
SwitchSet open_switches(const Map& map, const MapState& map_state);

/// Distances are in tiles through the open parts of the map, and through its teleporters. Air with
/// nothing to stand on, jump from or hook counts several times over. A shut door is passed by way
/// of its switch.
class CourseField {
 public:
  static constexpr float far_away = 1e9F;

  /// The distances to the goal by way of one gate and all that follow it, for each tile.
  using Distances = std::vector<float>;

  /// The map must be a course, and must outlive the field.
  explicit CourseField(const Map& map);

  /// Does the work for one more gate, so that a server can spread it over its ticks. Returns true
  /// when there was none left to do.
  bool prepare();
  /// Computed when first asked for.
  std::shared_ptr<const Distances> toward(int gate, SwitchSet open);
  /// Changes smoothly with the point; `far_away` inside ground, and where no way leads on.
  float at(const Distances& distances, Vec2 point) const;

  /// From now on, tiles away from these points count many times over.
  void keep_to(std::span<const Vec2> route);
  bool keeps_to_route() const { return keeps_to_route_; }

 private:
  /// A tile, and the distance that is left from it.
  using Seed = std::pair<float, int>;

  bool is_open(int x, int y) const;
  void find_open_tiles();
  void find_support();
  const std::vector<Seed>& gate_seeds(int gate);
  Distances spread(const std::vector<Seed>& seeds, SwitchSet open) const;
  float step_cost(int from, int dx, int dy) const;
  std::vector<int> tiles_in(const Box& box) const;

  const Map& map_;
  SwitchSet all_switches_ = 0;
  bool keeps_to_route_ = false;
  std::vector<std::uint8_t> flags_;  ///< By tile.
  std::map<int, std::vector<Seed>> gate_seeds_;
  std::map<std::pair<int, SwitchSet>, std::shared_ptr<const Distances>> kept_;
};

}  // namespace rb::race
