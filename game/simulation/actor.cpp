#include "game/simulation/actor.h"

#include <algorithm>

namespace rb {

std::string_view cause_name(Cause cause) {
  constexpr std::array names{"weapon",  "fall",    "lava", "pit", "hazard",
                             "crushed", "forfeit", "bite", "zone"};
  static_assert(names.size() == std::size_t(Cause::zone) + 1);
  return names.at(std::size_t(cause));
}

Cause cause_of(LifeState life_state) {
  switch (life_state) {
    case LifeState::lava:
      return Cause::lava;
    case LifeState::pit:
      return Cause::pit;
    case LifeState::hazard:
      return Cause::hazard;
    default:
      return Cause::crushed;
  }
}

bool apply_damage(Actor& victim, const Damage& damage) {
  Vitals& vitals = victim.vitals;
  if (!victim.alive) return false;
  if (damage.cause != Cause::weapon) {
    vitals.health = std::max(vitals.health - damage.hit.damage, 0);
    return true;
  }
  if (vitals.shield_ticks > 0) return false;
  absorb(damage.hit.damage, vitals);
  victim.body = pushed(victim.body, damage.hit.push);
  return true;
}

void kill(Actor& actor) {
  actor.alive = false;
  actor.vitals = {};
  actor.body.hook = {};
  actor.body.signals = 0;
  actor.body.impact = 0;
}

}  // namespace rb
