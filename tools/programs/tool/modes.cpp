// ropeburn-tool modes: the benchmark of Outbreak and Rounds, on the arenas and generated maps.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/load.h"
#include "tools/libraries/mapgen/generate.h"
#include "tools/libraries/tournament/mode_measures.h"
#include "tools/programs/tool/characters.h"
#include "tools/programs/tool/report.h"
#include "tools/programs/tool/subcommands.h"

namespace rb::tool {
namespace {

constexpr int longest_mode_match_ticks = to_ticks(20 * 60);
constexpr int rescuer_count = 4;
constexpr int rescuer_skill = 4;

struct ModesFlags {
  std::vector<std::string> maps;
  int generated = 3;
  int runs = 1;
  std::uint64_t seed = 1;
  std::vector<std::string> only;
  bool by_map = false;
};

class ModeBenchmark {
 public:
  ModeBenchmark(const ModesFlags& flags, int generated, bool json) : flags_(flags), json_(json) {
    for (const std::string& name : flags.maps.empty() ? stock_maps() : flags.maps) {
      LoadedMap loaded = load_map(name);
      maps_.push_back(crawl_for_matches(loaded.name, std::move(loaded.map)));
    }
    for (int i = 0; i < generated; ++i) {
      const std::uint64_t seed = flags.seed * 1000 + i;
      maps_.push_back(crawl_for_matches(fmt::format("generated-{}", seed), generate_map(seed)));
    }
  }

  void hunting() {
    double before = -1;
    for (const float hunt : {0.0F, 0.25F, 1.0F}) {
      const double turned = outbreaks(fmt::format("hunt {:g}", hunt), {.hunt = hunt}, 0).infected;
      holds &= std::exchange(before, turned) < turned;
    }
  }

  void rescuing() {
    const Summary nobody = outbreaks("nobody", {}, 0);
    const Summary bots = outbreaks("normal", {}, rescuer_count);
    holds &= bots.rescued >= nobody.rescued + 20 && bots.won >= 1 / 3.0 && bots.won <= 2 / 3.0;
    holds &= bots.shortest >= 120 && bots.longest <= 360 && bots.slowest >= 50;
  }

  void difficulties() {
    const Summary easy = outbreaks("easy", {.difficulty = Difficulty::easy}, rescuer_count);
    const Summary hard = outbreaks("hard", {.difficulty = Difficulty::hard}, rescuer_count);
    holds &= easy.won > hard.won;
  }

  void crowding() {
    const Summary usual = outbreaks("100 civilians", {}, rescuer_count);
    const Summary most = outbreaks("300 civilians", {.civilians = 300}, rescuer_count);
    holds &= usual.slowest >= 50 && usual.speed <= 3.5 * most.speed;
  }

  void rounds() {
    for (const Mode mode : {Mode::rounds, Mode::team_rounds}) {
      for (const CrawledMap& map : maps_) {
        const MatchSetup setup =
            setup_of({.mode = mode, .score_limit = usual_score_limit(mode)}, 4, 0);
        const RoundsMeasures result = measure_rounds(map, setup, roster_);
        holds &= result.finished;
        note(fmt::format("{}, {}", mode_name(mode), map.name),
             {{"rounds", result.rounds},
              {"draws", result.draws},
              {"mean_seconds", rounded(result.total_seconds / std::max(result.rounds, 1), 1)},
              {"longest_seconds", rounded(result.longest_seconds, 1)},
              {"deaths", result.deaths},
              {"zone_deaths", result.zone_deaths}});
      }
    }
  }

  Json report = Json::object();
  bool holds = true;

 private:
  struct Summary {
    double rescued = 0;
    double infected = 0;
    double won = 0;
    double shortest = 0;
    double longest = 0;
    double speed = 0;  ///< Times real time.
    double slowest = 0;
  };

  MatchSetup setup_of(const Rules& rules, int bots, int run) const {
    return {rules, flags_.seed * 100 + std::uint64_t(run),
            std::vector<server::BotOrder>(bots, {.skill = rescuer_skill}),
            longest_mode_match_ticks};
  }

  void note(const std::string& name, const Json& figures) {
    report[name] = figures;
    if (json_) return;
    fmt::print("{}:", name);
    for (const auto& [key, value] : figures.items()) fmt::print(" {} {}", key, value.dump());
    fmt::print("\n");
    std::fflush(stdout);
  }

  Summary summarise(const std::string& name, std::span<const OutbreakMeasures> runs) {
    const auto sum = [&](auto figure) {
      double total = 0;
      for (const OutbreakMeasures& run : runs) total += figure(run);
      return total;
    };
    const auto mean = [&](auto figure) { return sum(figure) / double(runs.size()); };
    const auto range = [&](auto figure) {
      const auto [least, most] = std::ranges::minmax(runs, {}, figure);
      return std::array{rounded(figure(least), 0), rounded(figure(most), 0)};
    };
    const auto saved_percent = [&](PanicCount OutbreakMeasures::* when) {
      return rounded(100 * sum([&](auto& run) { return (run.*when).survived; }) /
                         std::max(sum([&](auto& run) { return (run.*when).panics; }), 1.0),
                     0);
    };
    const auto rescued = [](auto& run) { return run.end.rescued; };
    const auto infected = [](auto& run) { return run.end.infected; };
    const auto seconds = [](auto& run) { return run.seconds; };
    const auto speeds = range([](auto& run) { return run.seconds / run.cpu_seconds; });
    const double tenths = sum([](auto& run) { return run.last_tenth_seconds.has_value(); });
    const double tenth_seconds = sum([](auto& run) { return run.last_tenth_seconds.value_or(0); });
    const Summary summary{mean(rescued),
                          mean(infected),
                          mean([](auto& run) { return run.won; }),
                          range(seconds)[0],
                          range(seconds)[1],
                          sum(seconds) / sum([](auto& run) { return run.cpu_seconds; }),
                          speeds[0]};
    note(name, {{"runs", runs.size()},
                {"rescued", rounded(summary.rescued, 1)},
                {"rescued_range", range(rescued)},
                {"infected", rounded(summary.infected, 1)},
                {"infected_range", range(infected)},
                {"dead", rounded(mean([](auto& run) { return run.end.dead; }), 2)},
                {"calm_deaths", rounded(mean([](auto& run) { return run.calm_deaths; }), 2)},
                {"hauled", rounded(mean([](auto& run) { return run.hauled; }), 1)},
                {"won_percent", rounded(100 * summary.won, 0)},
                {"seconds_range", range(seconds)},
                {"down_to_a_tenth", tenths},
                {"last_tenth_seconds", rounded(tenth_seconds / std::max(tenths, 1.0), 0)},
                {"outlasted", sum([](auto& run) { return run.end.remaining() > 0; })},
                {"early_panic_saves_percent", saved_percent(&OutbreakMeasures::early)},
                {"late_panic_saves_percent", saved_percent(&OutbreakMeasures::late)},
                {"speed", rounded(summary.speed, 0)},
                {"speed_range", speeds}});
    return summary;
  }

  Summary outbreaks(const std::string& name, const OutbreakRules& rules, int bots) {
    std::vector<OutbreakMeasures> all;
    for (const CrawledMap& map : maps_) {
      if (why_unplayable(map.map(), Mode::outbreak)) continue;
      for (int run = 0; run < flags_.runs; ++run) {
        const MatchSetup setup = setup_of({.mode = Mode::outbreak, .outbreak = rules}, bots, run);
        all.push_back(measure_outbreak(map, setup, roster_));
      }
      if (flags_.by_map) summarise(name + ", " + map.name, std::span(all).last(flags_.runs));
    }
    if (all.empty()) throw Error("none of the maps can hold an outbreak");
    return summarise(name, all);
  }

  const ModesFlags& flags_;
  bool json_;
  std::shared_ptr<const brain::Roster> roster_ = load_roster({});
  std::vector<CrawledMap> maps_;
};

struct ModePart {
  std::string_view name;
  void (ModeBenchmark::*run)();
};
constexpr std::array<ModePart, 5> mode_parts{{{"hunting", &ModeBenchmark::hunting},
                                              {"rescuing", &ModeBenchmark::rescuing},
                                              {"difficulties", &ModeBenchmark::difficulties},
                                              {"crowding", &ModeBenchmark::crowding},
                                              {"rounds", &ModeBenchmark::rounds}}};
constexpr std::string_view mode_part_list = "hunting, rescuing, difficulties, crowding or rounds";

int run_modes(const ModesFlags& flags, int generated, const Output& output) {
  std::vector<ModePart> parts;
  for (const std::string& name : flags.only) {
    const auto part = std::ranges::find(mode_parts, keyword(name), &ModePart::name);
    if (part == mode_parts.end()) {
      throw Error(fmt::format("unknown part '{}': give {}", clean_text(name, 40), mode_part_list));
    }
    parts.push_back(*part);
  }
  if (parts.empty()) parts.assign(mode_parts.begin(), mode_parts.end());
  ModeBenchmark benchmark(flags, generated, output.json);
  for (const ModePart& part : parts) (benchmark.*part.run)();
  if (output.json) print_json(benchmark.report);
  return benchmark.holds ? exit_done : exit_negative;
}

}  // namespace

void add_modes(CommandLine& program, const Output& output) {
  const auto flags = std::make_shared<ModesFlags>();
  CommandLine command = program.subcommand(
      "modes", "Measure Outbreak and Rounds; status 1 when a figure misses its target");
  command.option("--map", flags->maps, "Play this map, in place of the arenas and generated maps");
  command.option("--generated", flags->generated, 0, 1000, "How many generated maps to play");
  command.option("--runs", flags->runs, 1, 100, "Outbreaks on each map");
  command.option("--seed", flags->seed, "Of the matches and the generated maps");
  command.option("--only", flags->only, fmt::format("Run this part: {}", mode_part_list));
  command.flag("--by-map", flags->by_map, "Give each map's figures too");
  command.action([flags, command, &output] {
    const bool generates = flags->maps.empty() || command.given("--generated");
    return run_modes(*flags, generates ? flags->generated : 0, output);
  });
}

}  // namespace rb::tool
