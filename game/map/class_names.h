// The words that mappers use for tiles, teams and pickups.
#pragma once

#include <array>
#include <string_view>

#include "game/map/map.h"

namespace rb {

/// In the order of Tile, from `solid` to the unflipped slope.
inline constexpr std::array<std::string_view, 7> tile_classes{
    "solid", "nohook", "ice", "platform", "ladder", "lava", "slope"};

inline constexpr std::array<std::string_view, 17> object_classes{
    "spawn",  "health", "armor", "powerup", "weapon",     "flag", "jumppad",    "mover", "door",
    "switch", "hazard", "start", "goal",    "teleporter", "exit", "checkpoint", "hint"};

/// In the order of Team, from `red`.
inline constexpr std::array<std::string_view, 2> team_words{"red", "blue"};
/// In the order of PickupKind, from `shotgun`.
inline constexpr std::array<std::string_view, 4> weapon_words{"shotgun", "rocket", "grenade",
                                                              "railgun"};

constexpr std::string_view object_class(PickupKind kind) {
  return object_classes[1 + std::size_t(std::min(kind, PickupKind::shotgun))];
}

}  // namespace rb
