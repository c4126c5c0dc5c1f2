// Health, armor and the power-up, and what touching a pickup gives.
#pragma once

#include <optional>

#include "game/map/map.h"
#include "game/weapons/loadout.h"

namespace rb {

inline constexpr int max_health = 100;
inline constexpr int max_armor = 100;

struct Vitals {
  int health = 0;
  int armor = 0;
  int power_ticks = 0;   ///< Until the damage power-up ends.
  int shield_ticks = 0;  ///< Until the spawn protection ends.

  friend bool operator==(const Vitals&, const Vitals&) = default;
};

/// A body takes a pickup or a flag at `position` when its box overlaps this one.
constexpr Box item_box(Vec2 position) {
  return {{position.x - 0.5F, position.y - 1.25F}, {position.x + 0.5F, position.y}};
}

int respawn_ticks(PickupKind kind);
std::optional<Weapon> weapon_of(PickupKind kind);

/// Gives what the pickup holds. Returns false, changing nothing, when it would be of no use.
bool collect(PickupKind kind, Vitals& vitals, Loadout& loadout);

/// Takes a weapon's damage from armor and health.
void absorb(int damage, Vitals& vitals);

}  // namespace rb
