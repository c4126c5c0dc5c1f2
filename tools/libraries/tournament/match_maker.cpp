#include "tools/libraries/tournament/match_maker.h"

namespace rb::tool {

MatchMaker::MatchMaker(const Tournament& tournament)
    : tournament_(tournament), characters_(tournament.characters), random_(tournament.seed) {
  if (!characters_.empty()) return;
  for (const brain::Character& character : tournament.roster->characters()) {
    characters_.push_back(character.id);
  }
}

const std::string& MatchMaker::next_character() {
  return characters_[turn_++ % characters_.size()];
}

MatchSetup MatchMaker::empty_match(Mode mode) {
  return {{.mode = mode}, random_.next(), {}, tournament_.match_ticks};
}

MatchSetup MatchMaker::melee(int bots, int skill) {
  MatchSetup setup = empty_match(Mode::dm);
  for (int i = 0; i < bots; ++i) {
    setup.bots.push_back({next_character(), skill, Team::none, tournament_.features});
  }
  return setup;
}

MatchSetup MatchMaker::teams(Mode mode, int bots, server::BotOrder red, server::BotOrder blue) {
  MatchSetup setup = empty_match(mode);
  red.team = Team::red;
  blue.team = Team::blue;
  for (int pair = 0; pair < bots / 2; ++pair) {
    red.character = blue.character = next_character();
    setup.bots.insert(setup.bots.end(), {red, blue});
  }
  return setup;
}

}  // namespace rb::tool
