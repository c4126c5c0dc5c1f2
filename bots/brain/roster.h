// The characters that bots can play, and the curves that they all decide by.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "bots/brain/character.h"
#include "bots/brain/skill.h"

namespace rb::brain {

inline constexpr std::string_view default_character = "chaser";

class Roster {
 public:
  /// Reads the shipped characters and then each .toml file in `extra_folder`, if there is such a
  /// folder; one named like a shipped character replaces it. A faulty file is left out and
  /// described in `problems`. Throws Error only when the game's own files are unusable.
  explicit Roster(const Path& extra_folder = {});

  /// Sorted by id; never empty.
  std::span<const Character> characters() const { return characters_; }
  /// Throws Error, naming the characters there are.
  const Character& character(std::string_view id) const;
  /// One message for each refused file, with its line and cause.
  std::span<const std::string> problems() const { return problems_; }
  const Curves& curves() const { return curves_; }

 private:
  void add_folder(const Path& folder);

  std::vector<Character> characters_;
  std::vector<std::string> problems_;
  Curves curves_;
};

/// Where a user's own characters go: bots/ in the config folder.
Path user_characters_folder();

struct BotChoice {
  std::string character;
  int skill = usual_skill;
};

/// Reads NAME[:SKILL], with `skill` standing in for an absent one. Throws Error.
BotChoice parse_bot(std::string_view text, int skill);

}  // namespace rb::brain
