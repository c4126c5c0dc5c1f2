// What a body touches on a race course. The world and the bots' search both ask here.
#pragma once

#include "game/map/course.h"
#include "game/simulation/actor.h"

namespace rb {

/// A run that lasts longer than this starts again.
inline constexpr int max_run_ticks = to_ticks(15 * 60);

/// Whether a body that has just stepped from `before` touched the gate on its way. No speed skips
/// a thin gate.
inline bool passed_through(const Box& gate, Vec2 before, const Body& body) {
  const Box box = body_box(body.position);
  return overlap(gate, body.teleported() ? box : enclosing(box, body_box(before)));
}

/// On a course a pickup is always there, and gives what it holds each time that a body comes onto
/// it. Calls `on_taken` with the index of each that was of use.
void take_course_pickups(Actor& actor, Vec2 before, const Map& map, const auto& on_taken) {
  const Box box = body_box(actor.body.position);
  for (int i = 0; i < std::ssize(map.pickups); ++i) {
    const Box item = item_box(map.pickups[i].position);
    if (!overlap(box, item) || overlap(body_box(before), item)) continue;
    if (collect(map.pickups[i].kind, actor.vitals, actor.loadout)) on_taken(i);
  }
}

/// A racer at `feet`, as at the start of every run.
inline Actor fresh_racer(Vec2 feet, const Terrain& terrain, const MapState& map_state) {
  return {.body = body_at(feet, terrain, map_state),
          .loadout = starting_loadout(),
          .vitals = {.health = max_health},
          .alive = true};
}

}  // namespace rb
