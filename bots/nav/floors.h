// The floors of a map: stretches where a body can walk to and fro without meeting any danger.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "game/movement/step.h"

namespace rb::nav {

inline constexpr int no_floor = -1;

/// A part of a mover's period, from tick `first` up to `end`, in which its rider meets something.
/// Ground and lava always harm it there, and a machine does when it is on, shut or in the way.
struct RideDanger {
  int first = 0;
  int end = 0;
  Surface surface = Surface::solid;
  int index = 0;  ///< Of the machine.
};

/// A floor ends short of any door, hazard, jump pad, teleporter, lava or mover's track. The top of
/// a door or mover is a floor of its own. On a mover, places are given as it stands in the map
/// file.
struct Floor {
  std::vector<Vec2> spots;  ///< Places to stand, left to right, about a tile apart.
  float left = 0;           ///< As far as the feet can go.
  float right = 0;
  bool walled_left = false;
  bool walled_right = false;
  bool icy = false;
  /// A gap between dangers with barely room to stand. A body that is too fast to stop in it is only
  /// passing through, and does not count as on it.
  bool narrow = false;
  /// A body cannot wait here for ever: the door opens, or the mover carries it into harm. See
  /// safe_time.h.
  bool unsafe = false;
  int mover = -1;  ///< The mover whose top it is.
  int door = -1;   ///< The door whose top it is.
  std::vector<RideDanger> dangers;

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
  int under(const Body& body) const { return body.grounded() ? under_grounded(body) : no_floor; }
  /// The floor on which feet here would be standing, or no_floor. Movers do not count.
  int at(Vec2 feet) const;
  /// The first floor at or below the feet, or no_floor. Movers do not count.
  int below(Vec2 feet) const;

  /// How far the floor is from where the map file has it.
  Vec2 shift(int floor, Tick tick) const;

 private:
  struct Crossing {
    float y;
    int floor;
  };

  std::span<const Crossing> column(float x) const;
  int under_grounded(const Body& body) const;

  std::vector<Floor> floors_;
  std::vector<Mover> movers_;
  int first_mover_floor_ = 0;
  /// For each column of tiles, the floors that reach into it, from the top down.
  std::vector<std::vector<Crossing>> columns_;
};

}  // namespace rb::nav
