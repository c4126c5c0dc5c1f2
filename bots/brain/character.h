// A bot's personality, as one TOML file describes it.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "bots/brain/utility.h"
#include "bots/nav/travel_style.h"
#include "game/weapons/weapon.h"

namespace rb::brain {

/// How it goes about an enemy.
enum class Approach : std::uint8_t {
  skirmish,   ///< From wherever suits its weapon.
  chase,      ///< Goes for where the enemy is.
  intercept,  ///< Goes for where the enemy is heading.
  flank,      ///< Comes from behind or above.
  stalk,      ///< Closes in only while the enemy faces away.
  snipe,      ///< Works from cover.
};

/// When a bot may say something.
enum class Occasion : std::uint8_t { greeting, frag, revenge, death, blunder, capture };
inline constexpr int occasion_count = 6;

struct Character {
  std::string id;                  ///< Its file's name, in lower case.
  std::vector<std::string> names;  ///< For the bots that play it; never empty.
  std::uint32_t colour = 0x8A93A6;
  std::uint32_t accent = 0xF5E6C8;
  Approach approach = Approach::skirmish;
  float hunt = 0.75F;      ///< Share of its decisions on which it hunts rather than wanders.
  float laziness = 0.05F;  ///< How often it passes up a chance.
  float wary_health = 30;  ///< Below which it keeps its distance.
  float panic_range = 0;   ///< An enemy nearer than this makes it run.
  float grudge = 0.5F;     ///< How much it prefers whoever fragged it.
  float chattiness = 0.15F;
  nav::TravelStyle travel;
  Scores weights = Scores::all(1);
  NumbersBy<Weapon, weapon_count> weapons = NumbersBy<Weapon, weapon_count>::all(1);
  /// By Occasion. `{name}` stands for the other player.
  std::array<std::vector<std::string>, occasion_count> lines;
};

/// Throws Error, naming the file, the line and the cause.
Character read_character(const Path& path);

/// How the character travels at a skill from 1 to 5.
nav::TravelStyle travel_style(const Character& character, float skill);

}  // namespace rb::brain
