// How much of the world a player gets: one rule for the camera, the bots and the network.
#pragma once

#include "game/map/map.h"
#include "game/movement/aim.h"

namespace rb {

inline constexpr Vec2 view_size{48, 27};
inline constexpr float view_lead = 6;
inline constexpr float hearing_range = 45;

/// The view of a body whose centre is `eye`, led toward the aim by `lead` (0 to 1) of view_lead,
/// and kept inside the map. A map smaller than the view is centred in it.
inline Box view_box(const Map& map, Vec2 eye, Aim aim, float lead = 1) {
  const auto inside = [](float centre, float view, int side) {
    if (float(side) <= view) return float(side) / 2;
    return std::clamp(centre, view / 2, float(side) - view / 2);
  };
  const Vec2 wanted = eye + direction(aim) * (view_lead * lead);
  const Vec2 centre{inside(wanted.x, view_size.x, map.width),
                    inside(wanted.y, view_size.y, map.height)};
  return {centre - view_size / 2, centre + view_size / 2};
}

inline bool within_hearing(Vec2 ear, Vec2 source) { return distance(ear, source) <= hearing_range; }

}  // namespace rb
