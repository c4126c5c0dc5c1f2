// Sets up a contest's matches: gives each a seed, and takes the characters in turn.
#pragma once

#include "tools/libraries/tournament/contests.h"

namespace rb::tool {

class MatchMaker {
 public:
  /// The tournament must outlive it.
  explicit MatchMaker(const Tournament& tournament);

  /// The ids of the characters that play.
  const std::vector<std::string>& characters() const { return characters_; }

  /// With nobody in it yet.
  MatchSetup empty_match(Mode mode);
  MatchSetup melee(int bots, int skill);
  /// Both teams get the same characters.
  MatchSetup teams(Mode mode, int bots, server::BotOrder red, server::BotOrder blue);

 private:
  const std::string& next_character();

  const Tournament& tournament_;
  std::vector<std::string> characters_;
  Random random_;
  std::size_t turn_ = 0;
};

}  // namespace rb::tool
