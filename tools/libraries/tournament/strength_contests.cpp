// The contests in which two kinds of player meet, and the figure is one side's share of the frags.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "engine/core/folders.h"
#include "engine/core/system.h"
#include "server/agent/process_agent.h"
#include "tools/libraries/tournament/match_maker.h"
#include "tools/libraries/tournament/ratio.h"
#include "tools/programs/script/script.h"

namespace rb::tool {
namespace {

using brain::Features;
using Bound = Measurement::Bound;

server::BotOrder measured_bot(const Tournament& tournament, int skill) {
  return {.skill = skill, .features = tournament.features};
}

/// The share of the frags that one kind of bot takes in team deathmatch against another.
Ratio face_off(const Tournament& tournament, const server::BotOrder& one,
               const server::BotOrder& other) {
  MatchMaker maker(tournament);
  Ratio share;
  for (const CrawledMap& crawled : tournament.maps) {
    for (int game = 0; game < 2 * tournament.rounds; ++game) {
      const bool as_red = game % 2 == 0;
      const MatchSetup setup =
          maker.teams(Mode::tdm, crawled.crowd(), as_red ? one : other, as_red ? other : one);
      server::Match match = start_match(crawled, setup, tournament.roster);
      const MatchTrace trace = play_traced(match, setup.ticks);
      const std::vector<int> frags = count_frags(trace);
      for (const TraceRow& row : trace.at(0)) {
        share.add(crawled, (row.team == Team::red) == as_red ? frags[row.seat] : 0,
                  frags[row.seat]);
      }
    }
  }
  return share;
}

/// Against the same bot with one feature switched off.
Ratio against_bot_without(const Tournament& tournament, int skill, bool Features::* feature) {
  server::BotOrder lesser = measured_bot(tournament, skill);
  lesser.features.*feature = false;
  return face_off(tournament, measured_bot(tournament, skill), lesser);
}

/// The script's share of the frags in one instagib duel with the setup's only bot.
Share duel_script(const Tournament& tournament, const CrawledMap& crawled, MatchSetup setup,
                  std::string_view script) {
  const Path program = program_folder() / "ropeburn-script";
  setup.rules.instagib = true;
  server::Match match = start_match(crawled, setup, tournament.roster);
  match.add_agent(std::make_shared<server::ProcessAgent>(
      fmt::format("{} {} --seed {}", shell_quoted(program.string()), script, setup.seed),
      server::AgentTiming::lockstep));
  const std::vector<int> frags = count_frags(play_traced(match, setup.ticks));
  return {double(frags[1]), double(frags[0] + frags[1])};
}

Measurement against_script(const Tournament& tournament, std::string_view script) {
  MatchMaker maker(tournament);
  Ratio lost;
  std::map<std::string, Share> by_character;
  for (const CrawledMap& crawled : tournament.maps) {
    for (int game = 0; game < 2 * tournament.rounds; ++game) {
      const MatchSetup setup = maker.melee(1, brain::max_skill);
      const Share share = duel_script(tournament, crawled, setup, script);
      lost.add(crawled, share);
      by_character[setup.bots.front().character] += share;
    }
  }
  Measurement measurement = lost.percent(
      fmt::format("Instagib frags lost to the {} script", script), "frags", Bound::at_most, 35);
  DetailTable table{"By character", {"lost %", "frags"}};
  for (const auto& [id, share] : by_character) {
    table.rows.push_back({id, {100 * share.fraction(), share.whole}});
  }
  measurement.details.push_back(std::move(table));
  return measurement;
}

}  // namespace

Measurements skills_contest(const Tournament& tournament) {
  Measurements measurements;
  for (int skill = brain::min_skill + 1; skill <= brain::max_skill; ++skill) {
    measurements.push_back(
        face_off(tournament, measured_bot(tournament, skill), measured_bot(tournament, skill - 1))
            .percent(fmt::format("Skill {} against skill {}", skill, skill - 1), "frags",
                     Bound::at_least, 60));
  }
  return measurements;
}

Measurements brains_contest(const Tournament& tournament) {
  return {face_off(tournament, measured_bot(tournament, tournament.skill),
                   {.skill = tournament.skill, .features = Features::run_and_shoot()})
              .percent("Full brain against run-and-shoot", "frags", Bound::at_least, 60)};
}

Measurements features_contest(const Tournament& tournament) {
  const auto without = [&](std::string_view name, bool Features::* feature) {
    return against_bot_without(tournament, tournament.skill, feature)
        .percent(fmt::format("Full brain against one without {}", name), "frags", Bound::at_least,
                 55);
  };
  return {without("cover", &Features::cover),
          without("firing-line avoidance", &Features::firing_lines),
          without("dodging", &Features::dodging)};
}

Measurements scripts_contest(const Tournament& tournament) {
  Measurements measurements;
  for (const std::string_view script : script_names) {
    if (tournament.scripts.empty() || std::ranges::count(tournament.scripts, script) > 0) {
      measurements.push_back(against_script(tournament, script));
    }
  }
  return measurements;
}

}  // namespace rb::tool
