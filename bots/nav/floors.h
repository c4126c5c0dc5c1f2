// The stretches of a map where a body can walk to and fro, and wait, at any time.
#pragma once

#include <span>
#include <vector>

#include "game/movement/step.h"

namespace rb::nav {

inline constexpr int no_floor = -1;

/// It ends short of any door, hazard, jump pad, lava or mover's track. A mover's top is a floor of
/// its own, whose places are given as the mover stands in the map file.
struct Floor {
  std::vector<Vec2> spots;  ///< Places to stand, left to right, about a tile apart.
  float left = 0;           ///< As far as the feet can go.
  float right = 0;
  bool walled_left = false;
  bool walled_right = false;
  bool icy = false;
  int mover = -1;

  float clamp(float x) const { return std::clamp(x, spots.front().x, spots.back().x); }
  Vec2 nearest_spot(float x) const;
  /// How hard a body can speed up, and slow down, wherever it is on this floor.
  float acceleration() const;
  float deceleration() const;
  /// The distance that reaching a full run takes.
  float run_up() const;
  /// Whether a body at `x` going at `speed` can stop before it runs off.
  bool can_stop(float x, float speed) const;
};

class Floors {
 public:
  explicit Floors(const Terrain& terrain);

  std::span<const Floor> all() const { return floors_; }
  const Floor& operator[](int floor) const { return floors_[floor]; }
  int size() const { return int(floors_.size()); }

  /// The floor that the body stands on, or no_floor.
  int under(const Body& body) const {
    if (!body.grounded()) return no_floor;
    return body.mover >= 0 ? first_mover_floor_ + body.mover : at(body.position);
  }
  /// The fixed floor on which feet here would be standing, or no_floor.
  int at(Vec2 feet) const;
  /// The first fixed floor at or below the feet, or no_floor.
  int below(Vec2 feet) const;

  /// How far the floor is from where the map file has it.
  Vec2 shift(int floor, Tick tick) const;

 private:
  struct Crossing {
    float y;
    int floor;
  };

  std::span<const Crossing> column(float x) const;

  std::vector<Floor> floors_;
  std::vector<Mover> movers_;
  int first_mover_floor_ = 0;
  /// For each column of tiles, the floors that reach into it, from the top down.
  std::vector<std::vector<Crossing>> columns_;
};

}  // namespace rb::nav
