// Scores what a bot might do from what it knows, through response curves.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/geometry.h"

namespace rb::brain {

enum class Action : std::uint8_t {
  attack,
  reload,
  heal,
  arm_up,
  hunt,
  wander,
  take_cover,
  flee,
  take_flag,  ///< And carry it home.
  return_flag,
  escort,
  defend,
};
inline constexpr auto action_names = std::to_array<std::string_view>(
    {"attack", "reload", "heal", "arm_up", "hunt", "wander", "take_cover", "flee", "take_flag",
     "return_flag", "escort", "defend"});
inline constexpr int action_count = int(action_names.size());

/// An input to the curves. Each runs from 0 to 1.
enum class Consideration : std::uint8_t {
  health,
  magazine,        ///< How full; 1 when there is nothing to reload with.
  firepower,       ///< Of the weapons carried; 0 for the blaster alone.
  enemy_in_sight,  ///< Fades over the moment after the target is lost.
  enemy_nearness,
  enemy_count,  ///< Of those near; 1 for four or more.
  under_fire,
  lead,      ///< How fresh the best clue to an enemy's place is.
  hunting,   ///< 1 or 0, drawn by the character's hunt-or-wander mix.
  wariness,  ///< 1 below the health at which the character keeps its distance.
  panic,
  health_nearness,
  gear_appeal,  ///< Of the best weapon, armor or power-up, by worth and nearness.
  cover_nearness,
  defender,  ///< 1 when it is this bot's turn to guard the flag.
  carrying,
  enemy_flag_free,  ///< 0 with no flags or while a team-mate has it, then rising with nearness.
  own_flag_away,    ///< 0 while it is at home, then rising with nearness.
  ally_carrying,
  enemy_wounded,  ///< By how much this bot has hurt its target, if that is still about.
  health_appeal,  ///< Of the best health, by nearness and the chance that it is there.
};
inline constexpr auto consideration_names = std::to_array<std::string_view>(
    {"health",       "magazine",        "firepower",     "enemy_in_sight", "enemy_nearness",
     "enemy_count",  "under_fire",      "lead",          "hunting",        "wariness",
     "panic",        "health_nearness", "gear_appeal",   "cover_nearness", "defender",
     "carrying",     "enemy_flag_free", "own_flag_away", "ally_carrying",  "enemy_wounded",
     "health_appeal"});
inline constexpr int consideration_count = int(consideration_names.size());

/// One number for each value of an enum.
template <class Key, int count>
struct NumbersBy {
  std::array<float, count> values{};

  static constexpr NumbersBy all(float value) {
    NumbersBy numbers;
    numbers.values.fill(value);
    return numbers;
  }
  constexpr float& operator[](Key key) { return values[std::size_t(key)]; }
  constexpr float operator[](Key key) const { return values[std::size_t(key)]; }
  friend bool operator==(const NumbersBy&, const NumbersBy&) = default;
};
using Considerations = NumbersBy<Consideration, consideration_count>;
using Scores = NumbersBy<Action, action_count>;

/// Straight lines through points of the unit square, ascending in x; level beyond the ends.
struct Curve {
  Consideration consideration = Consideration::health;
  std::vector<Vec2> points;

  float at(float x) const;
  friend bool operator==(const Curve&, const Curve&) = default;
};

/// An action scores its weight, times the mean of its urges, times each of its vetoes.
struct ActionCurves {
  float weight = 0;
  std::vector<Curve> urges;
  std::vector<Curve> vetoes;

  friend bool operator==(const ActionCurves&, const ActionCurves&) = default;
};

struct Curves {
  /// The share by which another action must beat the present one; doubled for its first second.
  float commitment = 0;
  std::array<ActionCurves, action_count> actions;

  friend bool operator==(const Curves&, const Curves&) = default;
};

float score(const ActionCurves& action_curves, const Considerations& considerations);
/// The action to go on with, for a bot that has been at `present` for `held_ticks`.
Action choose(const Scores& scores, Action present, int held_ticks, float commitment);

Path shipped_curves_file();
/// Both throw Error.
Curves read_curves(const Path& path);
void write_curves(const Path& path, const Curves& curves);

}  // namespace rb::brain
