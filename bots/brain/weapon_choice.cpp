#include "bots/brain/weapon_choice.h"

namespace rb::brain {
namespace {

constexpr float range_step = 4;

struct WeaponRating {
  float best_range;
  std::array<float, 7> worth;  ///< At every range_step from 0.
};

/// These follow the damage that each does in a second, between bots of the highest skill. The
/// blaster gets half of that, since an enemy seldom stays in sight for a whole stream of bolts.
constexpr std::array<WeaponRating, weapon_count> weapon_ratings{{
    {8, {0.30F, 0.25F, 0.19F, 0.15F, 0.12F, 0.11F, 0.11F}},   // blaster
    {4, {1.60F, 1.30F, 1.00F, 0.80F, 0.50F, 0.05F, 0.00F}},   // shotgun
    {9, {0.00F, 0.95F, 0.65F, 0.48F, 0.34F, 0.22F, 0.15F}},   // rocket
    {9, {0.00F, 0.90F, 0.62F, 0.42F, 0.32F, 0.15F, 0.05F}},   // grenade
    {16, {0.80F, 0.75F, 0.75F, 0.80F, 0.85F, 0.90F, 0.90F}},  // railgun
}};

static_assert(weapon_ratings.back().best_range > 0, "a new weapon needs its row");
constexpr float worth_when_held = 1.25F;
/// A weapon that would fire this much later than another could is worth half as much.
constexpr float halving_delay_ticks = 40;

/// Ticks until the weapon could fire, beyond the cooldown that all weapons share. Switching away
/// from the held one ends its reload.
int extra_delay(const Loadout& loadout, Weapon weapon) {
  int ticks = loadout.reload_ticks;
  if (weapon != loadout.held) {
    ticks = loadout.magazine[int(weapon)] > 0 ? switch_ticks : spec(weapon).reload_ticks;
  }
  return std::max(ticks - loadout.cooldown_ticks, 0);
}

}  // namespace

float weapon_worth(Weapon weapon, float range) {
  const auto& worth = weapon_ratings[int(weapon)].worth;
  const float place = std::min(range / range_step, float(worth.size()) - 1.001F);
  return mix(worth[int(place)], worth[int(place) + 1], place - float(int(place)));
}

float best_range(Weapon weapon) { return weapon_ratings[int(weapon)].best_range; }

Weapon choose_weapon(const Loadout& loadout, float range, const Character& character) {
  Weapon best = loadout.held;
  float most = -1;
  for (int index = 0; index < weapon_count; ++index) {
    const auto weapon = Weapon(index);
    if (!usable(loadout, weapon)) continue;
    float worth = weapon_worth(weapon, range) * character.weapons[weapon];
    worth /= 1 + float(extra_delay(loadout, weapon)) / halving_delay_ticks;
    if (weapon == loadout.held) worth *= worth_when_held;
    if (worth > most) {
      most = worth;
      best = weapon;
    }
  }
  return best;
}

std::optional<Weapon> weapon_to_reload(Loadout loadout) {
  if (loadout.reload_ticks > 0 || can_reload(loadout)) return loadout.held;
  for (int index = weapon_count - 1; index >= 0; --index) {
    loadout.held = Weapon(index);
    const bool low = 2 * loadout.magazine[index] <= spec(loadout.held).magazine;
    if (loadout.owns(loadout.held) && low && can_reload(loadout)) return loadout.held;
  }
  return {};
}

Weapon favourite_weapon(const Loadout& loadout, const Character& character) {
  const auto liking = [&](Weapon weapon) {
    return weapon_worth(weapon, best_range(weapon)) * character.weapons[weapon];
  };
  Weapon best = loadout.held;
  for (int index = 0; index < weapon_count; ++index) {
    const auto weapon = Weapon(index);
    if (usable(loadout, weapon) && liking(weapon) > liking(best) * worth_when_held) best = weapon;
  }
  return best;
}

float firepower(const Loadout& loadout) {
  float lacking = 1;
  for (int index = 1; index < weapon_count; ++index) {
    if (usable(loadout, Weapon(index))) lacking *= 0.45F;
  }
  return 1 - lacking;
}

bool can_reload(const Loadout& loadout) {
  const WeaponSpec& held = spec(loadout.held);
  const int index = int(loadout.held);
  return loadout.reload_ticks == 0 && loadout.magazine[index] < held.magazine &&
         (loadout.endless || held.max_reserve == 0 || loadout.reserve[index] > 0);
}

}  // namespace rb::brain
