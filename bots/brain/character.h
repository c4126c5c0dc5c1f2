// A bot's personality, as one TOML file describes it.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "bots/brain/utility.h"
#include "bots/lookahead/style.h"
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

/// When a bot may make a gesture.
enum class EmoteCause : std::uint8_t { frag, capture, escape, greeted, won, lost };
inline constexpr int emote_cause_count = 6;

/// What it cares about while it picks its next second. Unless marked, a number is points of health
/// that a second of that is worth; see lookahead::Weights.
struct FightStyle {
  float aggression = 1.3F;  ///< What a point of damage dealt is worth.
  float caution = 1;        ///< What a point of damage taken costs.
  float range = 0;          ///< Tiles that it likes to fight from; 0 leaves that to its weapon.
  float keep_range = 6;
  float haste = 1;          ///< Multiplies what getting on is worth while an enemy is about.
  float fire_within = 100;  ///< Tiles beyond which it holds its fire, except with a railgun.
  float height = 0;
  float behind = 0;
};

struct MoveStyle {
  float rope = 0;
  float air = 0;
  /// Lost for each throw of the hook, so that it swings where it would otherwise tug.
  float throw_cost = 0.4F;
  float pause = 0;     ///< Share of its time on the way that it spends standing about.
  float patience = 0;  ///< Seconds for which it lies in wait where it expects an enemy.
  /// The presses that its look-ahead may use. It still takes any move of the graph that it must.
  bool jump = true;
  bool hook = true;
  bool rocket_jump = true;
};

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
  FightStyle fight;
  MoveStyle moves;
  Scores weights = Scores::all(1);
  NumbersBy<Weapon, weapon_count> weapons = NumbersBy<Weapon, weapon_count>::all(1);
  /// By Occasion. `{name}` stands for the other player.
  std::array<std::vector<std::string>, occasion_count> lines;
  /// From a slot's name to a choice's, such as "helmet" to "horns". The match looks them up.
  std::map<std::string, std::string, std::less<>> outfit;
  /// By EmoteCause: the name of an emote, or "none".
  std::array<std::string, emote_cause_count> emotes{"thumbs_up", "thumbs_up", "laugh",
                                                    "wave",      "laugh",     "sad"};
};

/// Throws Error, naming the file, the line and the cause.
Character read_character(const Path& path);

/// How the character travels at a skill from 1 to 5.
lookahead::Style travel_style(const Character& character, float level);

}  // namespace rb::brain
