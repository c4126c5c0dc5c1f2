// One body on a map, played by a test's buttons, with a record of what happened to it.
#pragma once

#include <functional>

#include "game/movement/step.h"

namespace rb::test {

struct Runner {
  explicit Runner(const Map& map) : Runner(map, map.spawns.front().position) {}
  Runner(const Map& map, Vec2 feet) : terrain(map), body(body_at(feet, terrain, {})) { hold(1, 0); }

  Runner& hold(int ticks, Buttons buttons, float aim = 0) {
    for (int i = 0; i < ticks; ++i) {
      body = step(body, {buttons, aim_from_degrees(aim)}, terrain, around);
      ++around.map_state.tick;
      touch_switches(terrain.map(), body_box(body.position), around.map_state);
      highest = std::min(highest, body.position.y);
      damage += fall_damage(body.impact);
      signals |= body.signals;
      teleports += int(body.teleported());
    }
    return *this;
  }
  Runner& until(Buttons buttons, const std::function<bool(const Body&)>& done) {
    for (int i = 0; i < 600 && !done(body); ++i) hold(1, buttons);
    return *this;
  }
  float x() const { return body.position.x; }
  float y() const { return body.position.y; }

  Terrain terrain;
  Body body;
  Surroundings around;
  float highest = 1e9F;
  int damage = 0;
  int teleports = 0;
  std::uint8_t signals = 0;
};

}  // namespace rb::test
