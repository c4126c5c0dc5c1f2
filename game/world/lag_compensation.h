// Where everybody stood lately, so that shots and hooks meet what their owner was looking at.
#pragma once

#include <array>
#include <span>

#include "game/world/tick_context.h"

namespace rb {

/// Room for everybody, without allocating.
class TargetList {
 public:
  void clear() { size_ = 0; }
  void add(Target target) { targets_[size_++] = target; }
  std::span<const Target> all() const { return {targets_.data(), size_}; }

 private:
  std::array<Target, max_seats> targets_;
  std::size_t size_ = 0;
};

/// How far a mover (or -1 for none) takes its rider between two ticks. A client draws movers in its
/// own present and others in the past, so it draws riders this much further on.
inline Vec2 carried(const Map& map, int mover, Tick from, Tick to) {
  return mover < 0 ? Vec2{}
                   : mover_box(map.movers[mover], to).min - mover_box(map.movers[mover], from).min;
}

class LagCompensation {
 public:
  /// Call once a tick, before anybody moves.
  void record(const WorldState& state);

  /// Those whom the seat can hit, where its input says that it saw them. One who has died since
  /// is left out. The result lasts until the next call.
  std::span<const Target> seen_by(const TickContext& context, Seat seat);

 private:
  struct Sighting {
    Vec2 position;
    int life = -1;  ///< -1 for nobody alive.
    int mover = -1;
  };
  static constexpr int depth = Rules::max_rewind_ticks + 1;

  std::array<std::array<Sighting, max_seats>, depth> frames_;
  int newest_ = 0;
  int recorded_ = 0;
  TargetList seen_;
};

}  // namespace rb
