// One bot and one scripted human on a small map.
#pragma once

#include "bots/brain/roster.h"
#include "server/match/bot.h"
#include "tests/support/drawn_map.h"
#include "tools/libraries/tournament/match_setup.h"

namespace rb::test {

struct Scenario {
  static constexpr Seat bot_seat = 0;
  static constexpr Seat human_seat = 1;

  Scenario(const tool::CrawledMap& crawled, const server::BotOrder& order, Vec2 bot_feet,
           Vec2 human_feet, std::uint64_t seed, const Rules& rules = {})
      : match(tool::start_match(crawled, {rules, seed, {order}},
                                std::make_shared<const brain::Roster>())) {
    match.add_human({"Human"});
    place(bot_seat, bot_feet);
    place(human_seat, human_feet);
  }

  void place(Seat seat, Vec2 feet) {
    match.apply({.kind = Command::Kind::place, .seat = seat, .position = feet});
  }
  /// The human holds the buttons.
  void play(int ticks, Buttons buttons = 0, float aim = 0) {
    match.submit(human_seat, {buttons, aim_from_degrees(aim)});
    tool::play_ticks(match, ticks);
  }
  const Player& bot() const { return match.world().state().players[bot_seat]; }
  const Player& human() const { return match.world().state().players[human_seat]; }
  const brain::Brain& brain() const { return *match.bot(bot_seat)->brain; }
  float gap() const { return distance(bot().body.position, human().body.position); }

  server::Match match;
};

/// A bot that holds its fire, so that only its movement shows.
inline server::BotOrder unarmed(const std::string& character) {
  return {character, 5, Team::none, {.shooting = false}};
}

}  // namespace rb::test
