// ropeburn-tool tournament: measures the bots against what is claimed for them.
#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/load.h"
#include "tools/libraries/mapgen/generate.h"
#include "tools/libraries/tournament/contests.h"
#include "tools/programs/script/script.h"
#include "tools/programs/tool/characters.h"
#include "tools/programs/tool/report.h"
#include "tools/programs/tool/subcommands.h"

namespace rb::tool {
namespace {

struct TournamentFlags {
  std::vector<std::string> maps;
  int generated = 4;
  std::vector<std::string> only;
  double seconds = 120;
  int rounds = 1;
  std::uint64_t seed = 1;
  int trips = 5;
  int skill = brain::usual_skill;
  std::vector<std::string> characters;
  std::vector<std::string> scripts;
  std::vector<std::string> without;
  bool by_map = false;
  bool details = false;
};

constexpr auto feature_switches =
    std::to_array<std::pair<std::string_view, bool brain::Features::*>>(
        {{"cover", &brain::Features::cover},
         {"firing-lines", &brain::Features::firing_lines},
         {"dodging", &brain::Features::dodging}});

template <class Items, class NameOf>
std::string names_of(const Items& items, NameOf name_of) {
  std::string names;
  for (const auto& item : items) {
    names += fmt::format("{}{}", names.empty() ? "" : ", ", std::invoke(name_of, item));
  }
  return names;
}

/// Throws Error, listing the names there are. `what` is the kind of item.
template <class Items, class NameOf>
auto find_named(const Items& items, NameOf name_of, std::string_view name, std::string_view what) {
  const auto found = std::ranges::find(items, keyword(name), name_of);
  if (found != items.end()) return *found;
  throw Error(fmt::format("no {} is called '{}'; there are {}", what, clean_text(name, 60),
                          names_of(items, name_of)));
}

std::vector<Contest> chosen_contests(const std::vector<std::string>& only) {
  if (only.empty()) return {contests().begin(), contests().end()};
  std::vector<Contest> chosen;
  chosen.reserve(only.size());
  for (const std::string& name : only) {
    chosen.push_back(find_named(contests(), &Contest::name, name, "contest"));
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

Tournament tournament_of(const TournamentFlags& flags, int generated) {
  Tournament tournament{{},           load_roster({}), flags.seed, to_ticks(flags.seconds),
                        flags.rounds, flags.trips,     flags.skill};
  for (const std::string& name : flags.characters) {
    const std::string& id = tournament.roster->character(name).id;
    if (std::ranges::count(tournament.characters, id) == 0) tournament.characters.push_back(id);
  }
  for (const std::string& name : flags.scripts) {
    tournament.scripts.emplace_back(find_named(script_names, std::identity(), name, "script"));
  }
  for (const std::string& name : flags.without) {
    const auto name_of = [](const auto& entry) { return entry.first; };
    tournament.features.*find_named(feature_switches, name_of, name, "feature").second = false;
  }
  tournament.maps = tournament_maps(flags, generated);
  return tournament;
}

void print_table(const DetailTable& table) {
  fmt::print("    {}\n    {:<16}", table.title, "");
  for (const std::string& column : table.columns) fmt::print(" {:>9}", column);
  for (const DetailTable::Row& row : table.rows) {
    fmt::print("\n    {:<16}", row.name);
    for (const double value : row.values) fmt::print(" {:>9g}", rounded(value, 2));
  }
  fmt::print("\n");
}

void print_measurement(const Measurement& measurement, const TournamentFlags& flags) {
  std::string verdict;
  if (measurement.bound != Measurement::Bound::none) {
    verdict =
        fmt::format("; {} {} {:g}", measurement.holds() ? "holds:" : "MISSES:",
                    measurement.bound == Measurement::Bound::at_least ? "at least" : "at most",
                    measurement.target);
  }
  fmt::print("{:<54} {:>7.2f} {} ({}{})\n", measurement.name, measurement.value, measurement.unit,
             measurement.basis, verdict);
  if (flags.details) std::ranges::for_each(measurement.details, print_table);
  if (flags.by_map) {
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
  for (const DetailTable& table : measurement.details) {
    Json rows = Json::array();
    for (const DetailTable::Row& row : table.rows) {
      rows.push_back({{"name", row.name}, {"values", row.values}});
    }
    report["details"].push_back(
        {{"title", table.title}, {"columns", table.columns}, {"rows", rows}});
  }
  return report;
}

int run_tournament(const TournamentFlags& flags, bool generated_given, const Output& output) {
  const std::vector<Contest> chosen = chosen_contests(flags.only);
  const int generated = flags.maps.empty() || generated_given ? flags.generated : 0;
  const Tournament tournament = tournament_of(flags, generated);
  Json measurements = Json::array();
  bool holds = true;
  for (const Contest& contest : chosen) {
    const std::vector<Measurement> found = contest.play(tournament);
    if (found.empty() && !output.json) fmt::print("No map suits the {} contest\n", contest.name);
    for (const Measurement& measurement : found) {
      holds &= measurement.holds();
      measurements.push_back(measurement_report(contest, measurement));
      if (!output.json) print_measurement(measurement, flags);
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
  command.option("--only", flags->only,
                 "Play this contest: " + names_of(contests(), &Contest::name));
  command.option("--seconds", flags->seconds, 1, 3600, "The length of a match");
  command.option("--rounds", flags->rounds, 1, 100, "How often each match is played");
  command.option("--seed", flags->seed, "Of the matches and the generated maps");
  command.option("--trips", flags->trips, 1, 1000, "On each map in each round, for travel");
  command.option("--skill", flags->skill, brain::min_skill, brain::max_skill,
                 "Of the bots, in the contests that are not about one skill");
  command.option("--character", flags->characters, "Play this character, in place of all");
  command.option("--script", flags->scripts,
                 "Duel this script, in place of all: " + names_of(script_names, std::identity()));
  command.option("--without", flags->without,
                 "Switch off a part of the measured bots: " +
                     names_of(feature_switches, [](const auto& entry) { return entry.first; }));
  command.flag("--details", flags->details, "Print the tables behind the figures too");
  command.flag("--by-map", flags->by_map, "Print each figure for each map too");
  command.action([flags, command, &output] {
    return run_tournament(*flags, command.given("--generated"), output);
  });
}

}  // namespace rb::tool
