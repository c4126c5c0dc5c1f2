#include "bots/nav/rollout.h"

namespace rb::nav {

SimBody sim_body_of(const SelfState& self) {
  const WeaponUpdate trigger = update_weapon(self.loadout, {button::fire});
  SimBody sim_body(self.body, self.map_state.tick);
  sim_body.set_armed(trigger.fired && self.loadout.held == Weapon::rocket);
  return sim_body;
}

Outcome outcome_on(int floor, const SimBody& sim_body, int ticks, const Floors& floors) {
  const float x = sim_body.body.position.x - floors.shift(floor, sim_body.tick).x;
  const bool stays = sim_body.alive && floors[floor].can_stop(x, sim_body.body.velocity.x);
  return {sim_body.body, ticks, sim_body.damage, stays, floor, x};
}

Outcome roll_out(const Program& program, const SelfState& self, int turn_rate,
                 const Terrain& terrain, const Floors& floors, std::vector<Vec2>* path) {
  Simulator simulator(terrain, self.map_state);
  return play_out({Playback(program.holds()), floors.under(self.body)}, sim_body_of(self), self.aim,
                  turn_rate, simulator, floors, [&](const SimBody& sim_body) {
                    if (path != nullptr) path->push_back(sim_body.body.position);
                  });
}

}  // namespace rb::nav
