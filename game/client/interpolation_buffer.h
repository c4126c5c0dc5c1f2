// The recent states of a match, and the state to draw between any two of them.
#pragma once

#include <deque>

#include "game/client/remote_projectiles.h"

namespace rb::client {

class InterpolationBuffer {
 public:
  explicit InterpolationBuffer(const Terrain& terrain)
      : terrain_(&terrain), remote_projectiles_(terrain) {}

  /// A state later than the last.
  void add(WorldState state);
  /// To be given out when `play_to` reaches its tick.
  void add(const Event& event);

  bool empty() const { return states_.empty(); }
  const WorldState& newest() const { return states_.back(); }

  /// The state to draw at `tick`, which must not go back. Events up to it are added to `events`.
  WorldState play_to(double tick, std::vector<Event>& events);
  /// The living players as they are drawn at tick `seen`, while movers are drawn at `now`.
  std::vector<Target> targets(Tick seen, Tick now) const;

 private:
  struct Between {
    const WorldState& before;
    const WorldState& after;
    float share;  ///< Past 1 when the next state is late.
  };

  Between between(double tick) const;

  const Terrain* terrain_;
  std::deque<WorldState> states_;
  std::deque<Event> waiting_;
  RemoteProjectiles remote_projectiles_;
};

/// Moves each projectile back along its way by `ticks`, for drawing between two ticks.
void draw_back(std::span<Projectile> projectiles, float ticks);

}  // namespace rb::client
