// ropeburn-tool tournament: measures the bots against what is claimed for them.
#include <fmt/core.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/load.h"
#include "tools/mapgen/generate.h"
#include "tools/tool/characters.h"
#include "tools/tool/report.h"
#include "tools/tool/subcommands.h"
#include "tools/tournament/contests.h"

namespace rb::tool {
namespace {

struct TournamentFlags {
  std::vector<std::string> maps;
  int generated = 4;
  std::vector<std::string> only;
  double seconds = 120;
  int rounds = 1;
  std::uint64_t seed = 1;
  bool by_map = false;
};

std::string contest_names() {
  std::string names;
  for (const Contest& contest : contests()) {
    names += fmt::format("{}{}", names.empty() ? "" : ", ", contest.name);
  }
  return names;
}

std::vector<Contest> chosen_contests(const std::vector<std::string>& only) {
  if (only.empty()) return {contests().begin(), contests().end()};
  std::vector<Contest> chosen;
  for (const std::string& name : only) {
    const auto found = std::ranges::find(contests(), keyword(name), &Contest::name);
    if (found == contests().end()) {
      throw Error(fmt::format("no contest is called '{}'; there are {}", clean_text(name, 60),
                              contest_names()));
    }
    chosen.push_back(*found);
  }
  return chosen;
}

std::vector<CrawledMap> tournament_maps(const TournamentFlags& flags, int generated) {
  std::vector<CrawledMap> maps;
  for (const std::string& name : flags.maps.empty() ? stock_maps() : flags.maps) {
    LoadedMap loaded = load_map(name);
    maps.push_back(crawl_for_matches(loaded.name, std::move(loaded.map)));
  }
  for (int i = 0; i < generated; ++i) {
    const std::uint64_t seed = flags.seed * 1000 + i;
    maps.push_back(crawl_for_matches(fmt::format("generated-{}", seed), generate_map(seed)));
  }
  return maps;
}

void print_measurement(const Measurement& measurement, bool by_map) {
  std::string verdict;
  if (measurement.bound != Measurement::Bound::none) {
    verdict =
        fmt::format("; {} {} {:g}", measurement.holds() ? "holds:" : "MISSES:",
                    measurement.bound == Measurement::Bound::at_least ? "at least" : "at most",
                    measurement.target);
  }
  fmt::print("{:<54} {:>7.2f} {} ({}{})\n", measurement.name, measurement.value, measurement.unit,
             measurement.basis, verdict);
  if (by_map) {
    for (const auto& [map, value] : measurement.by_map)
      fmt::print("    {:<50} {:>7.2f}\n", map, value);
  }
  std::fflush(stdout);
}

Json measurement_report(const Contest& contest, const Measurement& measurement) {
  Json report{{"contest", contest.name},
              {"name", measurement.name},
              {"value", rounded(measurement.value, 3)},
              {"unit", measurement.unit},
              {"basis", measurement.basis},
              {"holds", measurement.holds()},
              {"by_map", Json::object()}};
  if (measurement.bound != Measurement::Bound::none) {
    report[measurement.bound == Measurement::Bound::at_least ? "at_least" : "at_most"] =
        measurement.target;
  }
  for (const auto& [map, value] : measurement.by_map) report["by_map"][map] = rounded(value, 3);
  return report;
}

int run_tournament(const TournamentFlags& flags, bool generated_given, const Output& output) {
  const std::vector<Contest> chosen = chosen_contests(flags.only);
  const int generated = flags.maps.empty() || generated_given ? flags.generated : 0;
  const Tournament tournament{tournament_maps(flags, generated), load_roster({}), flags.seed,
                              to_ticks(flags.seconds), flags.rounds};
  Json measurements = Json::array();
  bool holds = true;
  for (const Contest& contest : chosen) {
    const std::vector<Measurement> found = contest.play(tournament);
    if (found.empty() && !output.json) fmt::print("No map suits the {} contest\n", contest.name);
    for (const Measurement& measurement : found) {
      holds &= measurement.holds();
      measurements.push_back(measurement_report(contest, measurement));
      if (!output.json) print_measurement(measurement, flags.by_map);
    }
  }
  if (output.json) print_json({{"holds", holds}, {"figures", std::move(measurements)}});
  return holds ? exit_done : exit_negative;
}

}  // namespace

void add_tournament(CommandLine& program, const Output& output) {
  const auto flags = std::make_shared<TournamentFlags>();
  CommandLine command = program.subcommand(
      "tournament", "Measure the bots in seeded matches; status 1 when a figure misses its target");
  command.option("--map", flags->maps, "Play this map, in place of the arenas and generated maps");
  command.option("--generated", flags->generated, 0, 1000, "How many generated maps to play");
  command.option("--only", flags->only, "Play this contest: " + contest_names());
  command.option("--seconds", flags->seconds, 1, 3600, "The length of a match");
  command.option("--rounds", flags->rounds, 1, 100, "How often each match is played");
  command.option("--seed", flags->seed, "Of the matches and the generated maps");
  command.flag("--by-map", flags->by_map, "Print each figure for each map too");
  command.action([flags, command, &output] {
    return run_tournament(*flags, command.given("--generated"), output);
  });
}

}  // namespace rb::tool
