#include "bots/nav/rollout.h"

namespace rb::nav {

Ghost ghost_of(const Traveller& self) {
  const Handling trigger = handle(self.loadout, {button::fire});
  return {.body = self.body,
          .tick = self.moment.tick,
          .armed = trigger.fired && self.loadout.held == Weapon::rocket};
}

Outcome outcome_on(int floor, const Ghost& ghost, int ticks, const Floors& floors) {
  const float x = ghost.body.position.x - floors.shift(floor, ghost.tick).x;
  const bool stays = ghost.alive() && floors[floor].can_stop(x, ghost.body.velocity.x);
  return {ghost.body, ticks, ghost.damage, stays, floor, x};
}

Outcome roll_out(const Program& program, const Traveller& self, int turn_rate,
                 const Terrain& terrain, const Floors& floors, std::vector<Vec2>* path) {
  Sandbox sandbox(terrain, self.moment);
  return play_out({Playback(program), floors.under(self.body)}, ghost_of(self), self.aim, turn_rate,
                  sandbox, floors, [&](const Ghost& ghost) {
                    if (path != nullptr) path->push_back(ghost.body.position);
                  });
}

}  // namespace rb::nav
