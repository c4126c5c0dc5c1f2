// Controls that stand still and fire the railgun at a moving enemy, exactly where it is drawn.
#pragma once

#include "game/client/controls.h"
#include "game/world/scene.h"

namespace rb::tool {

inline client::Controls take_the_shot(const Scene* scene) {
  constexpr float least_speed = 6;
  const Player* self = scene != nullptr ? scene->state.player(scene->viewer) : nullptr;
  if (self == nullptr || !self->alive) return {};
  for (const Player& other : scene->state.players) {
    if (&other == self || !other.alive || !other.known || other.vitals.shield_ticks > 0) continue;
    const Vec2 way = other.body.position - self->body.position;
    const bool open = scene->terrain->clear_line(self->body.centre(), other.body.centre(),
                                                 scene->state.map_state);
    if (open && length(other.body.velocity) > least_speed) return {button::fire, 0, aim_along(way)};
  }
  return {};
}

}  // namespace rb::tool
