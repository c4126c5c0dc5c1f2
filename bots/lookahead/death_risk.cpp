#include "bots/lookahead/death_risk.h"

#include <algorithm>

#include "game/map/machinery.h"
#include "game/movement/tuning.h"

namespace rb::lookahead {
namespace {

namespace cell = tactics::cell;

/// Time for a throw that fails, and for a second one to stop the body.
constexpr int safe_ticks = 24;
constexpr int step_ticks = 2;
constexpr float step_seconds = step_ticks * tick_seconds;
/// A small shove moves a body this far before it can react.
constexpr float hazard_margin = 0.6F;

bool near_live_hazard(const Map& map, Vec2 feet, Tick tick) {
  const Box room = body_box(feet).grown(hazard_margin);
  return std::ranges::any_of(map.hazards, [&](const Hazard& hazard) {
    return touches(hazard, room) && is_on(hazard, tick);
  });
}

/// For a body with no hook that slows down sideways at `braking`. It is at most `safe_ticks`.
int ticks_to_live(const Body& body, float braking, Tick tick, const Map& map,
                  const tactics::TravelGrid& grid) {
  Vec2 feet = body.position;
  Vec2 velocity = body.velocity;
  // The grid does not know of movers and doors, so whatever holds a body up is trusted to go on.
  const float gravity = body.grounded() || body.stance == Stance::climbing ? 0 : tuning.gravity;
  for (int ticks = step_ticks; ticks < safe_ticks; ticks += step_ticks) {
    velocity.x = approach(velocity.x, 0, braking * step_seconds);
    velocity.y += gravity * step_seconds;
    const Vec2 ahead = feet + Vec2{velocity.x * step_seconds, 0};
    if (grid.is(cell::open, ahead)) {
      feet = ahead;
    } else {
      velocity.x = 0;
    }
    const Vec2 next = feet + Vec2{0, velocity.y * step_seconds};
    const bool falling = velocity.y > 0;
    const std::uint16_t here = grid.bits(tactics::TravelGrid::cell_at(feet));
    const bool by_hazard = (here & cell::near_hazard) != 0;
    // The grid takes a hazard that is always on for a wall, so this tests where the body was going.
    if (by_hazard && near_live_hazard(map, {ahead.x, next.y}, tick + ticks)) return ticks;
    const bool free = grid.is(cell::open, next) && !(falling && (here & cell::on_platform) != 0);
    if (falling && (here & cell::over_death) != 0 && (!free || (here & cell::in_leap) == 0)) {
      return ticks;
    }
    if (free) {
      feet = next;
    } else {
      velocity.y = 0;
    }
    if (velocity == Vec2{} && (falling || gravity == 0) && !by_hazard) break;
  }
  return safe_ticks;
}

}  // namespace

float death_risk(const Body& body, Tick tick, const Map& map, const tactics::TravelGrid& grid) {
  const int braking = ticks_to_live(body, tuning.air_acceleration, tick, map, grid);
  if (braking == safe_ticks) return 0;
  return 1 - float(std::max(braking, ticks_to_live(body, 0, tick, map, grid))) / safe_ticks;
}

}  // namespace rb::lookahead
