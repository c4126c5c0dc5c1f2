// What a bot thinks each weapon is good for.
#pragma once

#include <optional>

#include "bots/brain/character.h"
#include "game/weapons/loadout.h"

namespace rb::brain {

/// About 1 for a weapon that suits an enemy this many tiles away.
float weapon_worth(Weapon weapon, float range);
float best_range(Weapon weapon);
/// By range, taste and how soon each could fire. The held weapon stays unless another is clearly
/// better.
Weapon choose_weapon(const Loadout& loadout, float range, const Character& character);
/// What to hold in a quiet moment, so that every weapon is loaded for the next fight.
std::optional<Weapon> weapon_to_reload(Loadout loadout);

/// The one whose range it would like to fight at.
Weapon favourite_weapon(const Loadout& loadout, const Character& character);
/// From 0, for the blaster alone, to 1.
float firepower(const Loadout& loadout);
bool can_reload(const Loadout& loadout);

}  // namespace rb::brain
