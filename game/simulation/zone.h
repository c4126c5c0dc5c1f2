// The circle that closes a round. Those outside it are hurt.
#pragma once

#include "engine/core/geometry.h"
#include "engine/core/tick.h"

namespace rb {

struct Zone {
  Vec2 centre;
  float first_radius = 0;  ///< It covers the whole map.
  Tick closes_from = never;
  Tick closed_at = never;

  float radius(Tick tick) const {
    if (tick <= closes_from) return first_radius;
    if (tick >= closed_at) return 0;
    return first_radius * float(closed_at - tick) / float(closed_at - closes_from);
  }
  bool holds(Vec2 point, Tick tick) const { return distance(point, centre) < radius(tick); }
  friend bool operator==(const Zone&, const Zone&) = default;
};

}  // namespace rb
