#include "game/movement/ride.h"

#include <array>

#include "game/movement/collider.h"
#include "game/movement/tuning.h"

namespace rb {
namespace {

/// Takes the shortest free way out of `part`. A mover shoves only the way it is going, corners
/// aside; a door, which shuts all at once, shoves any way.
bool shove(Body& body, const Shape& part, const Terrain& terrain, const MapState& map_state) {
  const Box box = body_box(body.position);
  std::array<Vec2, 4> exits{
      Vec2{0, part.box.min.y - skin - box.max.y}, Vec2{part.box.min.x - skin - box.max.x, 0},
      Vec2{part.box.max.x + skin - box.min.x, 0}, Vec2{0, part.box.max.y + skin - box.min.y}};
  std::ranges::sort(exits, {}, [](Vec2 exit) { return std::tuple(length(exit), exit.y, exit.x); });
  const Collider collider(terrain, map_state, true);
  for (const Vec2 exit : exits) {
    if (length(exit) > Collider::longest_motion) break;
    if (surface_of(part) == Surface::mover && length(exit) > tuning.corner_nudge &&
        dot(exit, mover_shift(terrain.map().movers[part.index], map_state.tick)) <= 0) {
      continue;
    }
    const Vec2 feet = collider.advance(body.position, exit);
    if (!overlap(body_box(feet), part)) {
      body.position = feet;
      return true;
    }
  }
  return false;
}

}  // namespace

Vec2 mover_shift(const Mover& mover, Tick tick) {
  return mover_box(mover, tick + 1).min - mover_box(mover, tick).min;
}

void ride(Body& body, const Terrain& terrain, const MapState& map_state) {
  if (body.mover >= 0) {
    const Collider collider(terrain, map_state, false);
    const Vec2 shift = mover_shift(terrain.map().movers[body.mover], map_state.tick);
    body.position = collider.advance(body.position, {0, shift.y});
    body.position = collider.advance(body.position, {shift.x, 0});
  }
  const std::span<const Shape> near = terrain.shapes().near(body.centre());
  if (near.empty() || surface_of(near.back()) < Surface::mover) return;
  const Box box = body_box(body.position).grown(skin);
  const Vec2 start = body.position;
  for (const Shape& shape : terrain.shapes_near(box, map_state.tick + 1)) {
    if (surface_of(shape) < Surface::mover) continue;
    // Placing a mover is slow, and one that touches the body is within a leg that does.
    if (body.position == start && !overlap(box, shape.box)) continue;
    const std::optional<Shape> part = terrain.obstacle(shape, map_state, 1);
    if (part && overlap(body_box(body.position), *part) &&
        !shove(body, *part, terrain, map_state)) {
      body.life_state = LifeState::crushed;
    }
  }
}

}  // namespace rb
