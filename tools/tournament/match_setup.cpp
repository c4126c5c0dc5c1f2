#include "tools/tournament/match_setup.h"

#include <ctime>

namespace rb::tool {
namespace {

void count_death(const Event& death, MatchStats& tally) {
  if (death.actor == no_seat) {
    tally.own_explosion_deaths += int(death.cause == Cause::weapon);
  } else if (death.cause == Cause::weapon) {
    ++tally.weapon_frags[int(death.weapon)];
  } else {
    ++tally.pushed_frags;
  }
}

}  // namespace

server::Match start_match(const CrawledMap& crawled, const MatchSetup& setup,
                          std::shared_ptr<const brain::Roster> roster) {
  server::Match match(crawled.terrain, setup.rules, setup.seed, std::move(roster));
  match.set_graph(crawled.graph);
  for (const server::BotOrder& order : setup.bots) match.add_bot(order);
  return match;
}

MatchStats play_ticks(server::Match& match, int ticks, const std::function<bool()>& after_tick) {
  MatchStats tally;
  const std::clock_t began = std::clock();
  for (int tick = 0; tick < ticks; ++tick) {
    match.tick();
    for (const Event& event : match.world().events()) {
      if (event.kind == EventKind::died) count_death(event, tally);
    }
    if (after_tick && !after_tick()) break;
  }
  tally.cpu_seconds = double(std::clock() - began) / CLOCKS_PER_SEC;
  return tally;
}

}  // namespace rb::tool
