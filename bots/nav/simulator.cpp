#include "bots/nav/simulator.h"

#include "game/movement/tuning.h"

namespace rb::nav {

void SimBody::set_armed(bool ready) {
  loadout = {};
  if (!ready) return;
  loadout.held = Weapon::rocket;
  loadout.owned = 1 << int(Weapon::rocket);
  loadout.magazine[int(Weapon::rocket)] = 1;
}

std::optional<RayHit> Simulator::anchor(const SimBody& sim_body, Aim aim) {
  around_.map_state.tick = sim_body.tick;
  const Vec2 from = sim_body.body.centre();
  const auto hit = terrain_.ray(from, from + direction(aim) * tuning.hook_reach, around_.map_state);
  return hit && takes_hook(hit->surface) ? hit : std::nullopt;
}

void Simulator::Hooks::deal(const Damage& damage) const {
  victim->damage += damage.hit.damage;
  victim->alive = victim->body.life_state == LifeState::alive;
  if (damage.cause == Cause::weapon) victim->body = pushed(victim->body, damage.hit.push);
}

}  // namespace rb::nav
