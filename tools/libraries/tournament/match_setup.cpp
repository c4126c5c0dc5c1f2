#include "tools/libraries/tournament/match_setup.h"

#include <ctime>

#include "engine/core/error.h"

namespace rb::tool {
namespace {

void count_death(const Event& death, MatchStats& stats) {
  if (death.actor == no_seat) {
    stats.own_explosion_deaths += int(death.cause == Cause::weapon);
  } else if (death.cause == Cause::weapon) {
    ++stats.weapon_frags[int(death.weapon)];
  } else {
    ++stats.pushed_frags;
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
  MatchStats stats;
  const std::clock_t began = std::clock();
  for (int tick = 0; tick < ticks; ++tick) {
    match.tick();
    for (const Event& event : match.world().events()) {
      if (event.kind == EventKind::died) count_death(event, stats);
    }
    if (after_tick && !after_tick()) break;
  }
  stats.cpu_seconds = double(std::clock() - began) / CLOCKS_PER_SEC;
  return stats;
}

MatchTrace play_traced(server::Match& match, int ticks) {
  MatchTrace trace;
  play_ticks(match, ticks, [&] {
    if (!match.agent_failures().empty()) throw Error(match.agent_failures().front().cause);
    trace.add(trace_rows(match.world()));
    return true;
  });
  return trace;
}

}  // namespace rb::tool
