// ropeburn-tool trips: the navigation benchmark, of many trips between spawns and pickups.
#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "game/map/load.h"
#include "tools/libraries/mapgen/generate.h"
#include "tools/libraries/travel/trip.h"
#include "tools/programs/tool/characters.h"
#include "tools/programs/tool/crawling.h"
#include "tools/programs/tool/report.h"
#include "tools/programs/tool/subcommands.h"

namespace rb::tool {
namespace {

struct TripsFlags {
  std::vector<std::string> maps;
  int generated = 50;
  int trips = 100;
  std::string bot{brain::default_character};
  std::uint64_t seed = 1;
  bool verbose = false;
};

struct TripTotals {
  int trips = 0;
  int failed = 0;
  std::int64_t ticks = 0;
  std::int64_t still_ticks = 0;
  std::vector<double> over_plan;
  double slowest_crawl = 0;

  double arrived_percent() const { return 100 - 100.0 * failed / std::max(trips, 1); }
  double still_percent() const {
    return 100.0 * double(still_ticks) / double(std::max<std::int64_t>(ticks, 1));
  }
  double median_over_plan() const {
    std::vector<double> sorted = over_plan;
    std::ranges::sort(sorted);
    return sorted.empty() ? 0 : sorted[sorted.size() / 2];
  }
};

/// The pickups; on a map that has none, whatever else there is to go to.
std::vector<nav::Goal> goals_of(const Map& map) {
  std::vector<nav::Goal> goals;
  goals.reserve(map.pickups.size());
  for (const Pickup& pickup : map.pickups) goals.push_back({pickup.position, int(goals.size())});
  if (!goals.empty()) return goals;
  if (map.goal) goals.push_back({*map.goal, nav::goal_item(map)});
  for (int i = 0; i < int(map.flags.size()); ++i) {
    goals.push_back({map.flags[i].position, nav::flag_item(map, i)});
  }
  if (!goals.empty() || map.spawns.size() < 2) return goals;
  for (const Spawn& spawn : map.spawns) goals.push_back({spawn.position});
  return goals;
}

void travel_map(const std::string& name, Map map, const TripsFlags& flags,
                const decltype(TripOrder::style)& style, TripTotals& totals) {
  const std::vector<nav::Goal> goals = goals_of(map);
  if (goals.empty()) {
    throw Error(
        fmt::format("{}: there is nowhere to travel to: add a pickup, a flag, a goal or a "
                    "second spawn",
                    name));
  }
  const auto terrain = std::make_shared<const Terrain>(std::move(map));
  const TimedCrawl crawl = crawl_showing_progress(*terrain);
  totals.slowest_crawl = std::max(totals.slowest_crawl, crawl.seconds);
  const std::vector<Spawn>& spawns = terrain->map().spawns;
  Random random(flags.seed);
  for (int i = 0; i < flags.trips; ++i) {
    const nav::Goal& goal = goals[i % goals.size()];
    std::size_t spawn = random.below(int(spawns.size()));
    if (goal.pickup < 0 && spawns[spawn].position == goal.position)
      spawn = (spawn + 1) % spawns.size();
    TripOrder order{spawns[spawn].position, goal, style, random.next()};
    // Every other round of the items goes from them, where there is a floor to start on.
    if (i / int(goals.size()) % 2 == 1 && goal.pickup >= 0 &&
        crawl.graph->item_spot(goal.pickup).floor != nav::no_floor) {
      order.goal = {order.from};
      order.from = goal.position;
    }
    order.first_tick = random.below(to_ticks(60));
    order.most_ticks = to_ticks(60);
    Trip trip(terrain, crawl.graph, order);
    const TripLog& log = trip.finish();
    ++totals.trips;
    totals.ticks += log.ticks();
    totals.still_ticks += log.still_ticks;
    if (log.arrived && log.deaths == 0) {
      if (log.planned_ticks > 0)
        totals.over_plan.push_back(double(log.ticks()) / log.planned_ticks);
      continue;
    }
    ++totals.failed;
    if (!flags.verbose) continue;
    fmt::print(stderr, "{}: from {:g},{:g} to {:g},{:g}: {} at {:.1f},{:.1f}\n", name, order.from.x,
               order.from.y, order.goal.position.x, order.goal.position.y,
               log.deaths > 0 ? "died, and ended"
               : log.no_way   ? "no way"
                              : "out of time",
               log.path.back().x, log.path.back().y);
  }
}

void report_trips(std::string_view group, const TripTotals& totals, Json& report) {
  report[std::string(group)] = {{"trips", totals.trips},
                                {"arrived_percent", rounded(totals.arrived_percent(), 2)},
                                {"median_over_plan", rounded(totals.median_over_plan(), 3)},
                                {"still_percent", rounded(totals.still_percent(), 2)},
                                {"slowest_crawl_seconds", rounded(totals.slowest_crawl, 3)}};
}

int run_trips(const TripsFlags& flags, int generated, const Output& output) {
  const brain::BotChoice bot = brain::parse_bot(flags.bot, brain::max_skill);
  const auto style =
      brain::travel_style(load_roster({})->character(bot.character), float(bot.skill));
  std::array<std::pair<std::string_view, TripTotals>, 2> groups{{{"maps", {}}, {"generated", {}}}};
  for (const std::string& name : flags.maps.empty() ? stock_maps() : flags.maps) {
    LoadedMap loaded = load_map(name);
    travel_map(loaded.name, std::move(loaded.map), flags, style, groups[0].second);
  }
  for (int i = 0; i < generated; ++i) {
    const std::uint64_t seed = flags.seed * 1000 + i;
    travel_map(fmt::format("generated-{}", seed), generate_map(seed), flags, style,
               groups[1].second);
  }
  Json report = Json::object();
  bool holds = true;
  for (const auto& [group, totals] : groups) {
    if (totals.trips == 0) continue;
    holds &= totals.arrived_percent() >= 99 && totals.median_over_plan() <= 1.15 &&
             totals.still_percent() < 5;
    report_trips(group, totals, report);
    if (output.json) continue;
    fmt::print(
        "{}: {:.2f}% of {} trips arrived with no death, in {:.3f} x the planned time "
        "(median), standing still {:.2f}% of it; slowest crawl {:.2f} s\n",
        group, totals.arrived_percent(), totals.trips, totals.median_over_plan(),
        totals.still_percent(), totals.slowest_crawl);
  }
  if (output.json) print_json(report);
  return holds ? exit_done : exit_negative;
}

}  // namespace

void add_trips(CommandLine& program, const Output& output) {
  const auto flags = std::make_shared<TripsFlags>();
  CommandLine command = program.subcommand(
      "trips",
      "Measure trips between spawns and pickups; status 1 when a figure misses its target");
  command.option("--map", flags->maps,
                 "Travel this map, in place of the arenas and generated maps");
  command.option("--generated", flags->generated, 0, 1000, "How many generated maps to travel");
  command.option("--trips", flags->trips, 1, 100'000, "On each map");
  command.option("--bot", flags->bot, "NAME[:SKILL]; the skill is 5 unless given");
  command.option("--seed", flags->seed, "Of the trips and the generated maps");
  command.flag("--verbose", flags->verbose, "Name each trip that fails, on stderr");
  command.action([flags, command, &output] {
    const bool generates = flags->maps.empty() || command.given("--generated");
    return run_trips(*flags, generates ? flags->generated : 0, output);
  });
}

}  // namespace rb::tool
