// How long a skill 5 bot's trips take, against runs that a search finds with the same turn rate.
#include "tools/libraries/tournament/contests.h"
#include "tools/libraries/tournament/ratio.h"
#include "tools/libraries/tournament/reference_run.h"
#include "tools/libraries/travel/trip.h"

namespace rb::tool {
namespace {

constexpr float shortest_trip = 20;
constexpr int longest_trip_ticks = to_ticks(60);

/// From a spawn to a pickup, or to another spawn on a map with no pickups.
std::optional<TripOrder> pick_trip(const Map& map, Random& random) {
  constexpr int tries = 100;
  for (int i = 0; i < tries; ++i) {
    TripOrder order;
    order.from = map.spawns[random.below(int(map.spawns.size()))].position;
    order.goal =
        goal_at(map.pickups.empty() ? map.spawns[random.below(int(map.spawns.size()))].position
                                    : map.pickups[random.below(int(map.pickups.size()))].position,
                map);
    order.seed = random.next();
    order.first_tick = random.below(to_ticks(60));
    order.most_ticks = longest_trip_ticks;
    if (distance(order.from, order.goal.position) >= shortest_trip) return order;
  }
  return {};
}

}  // namespace

Measurements travel_contest(const Tournament& tournament) {
  const brain::Character& character = tournament.roster->character(
      tournament.characters.empty() ? brain::default_character : tournament.characters.front());
  const int turn_rate = brain::skill_at(brain::max_skill).turn_rate;
  Median slowness;
  Ratio arrivals;
  DetailTable table{"Each trip", {"from x", "from y", "to x", "to y", "bot s", "search s"}};
  for (const CrawledMap& crawled : tournament.maps) {
    Random random(tournament.seed);
    for (int i = 0; i < tournament.trips * tournament.rounds; ++i) {
      std::optional<TripOrder> order = pick_trip(crawled.map(), random);
      if (!order) break;
      order->style = brain::travel_style(character, brain::max_skill);
      const Vec2 from = order->from;
      const Vec2 to = order->goal.position;
      Trip trip(crawled.terrain, crawled.graph, *order);
      const TripLog& log = trip.finish();
      const bool arrived = log.arrived && log.deaths == 0;
      arrivals.add(crawled, int(arrived), 1);
      const auto run =
          find_reference_run(*crawled.terrain, {from, to, turn_rate, order->first_tick});
      if (!run) continue;
      const double bot_seconds = to_seconds(arrived ? log.ticks() : longest_trip_ticks);
      const double search_seconds = to_seconds(std::ssize(*run));
      slowness.add(crawled, bot_seconds / search_seconds);
      table.rows.push_back(
          {crawled.name, {from.x, from.y, to.x, to.y, bot_seconds, search_seconds}});
    }
  }
  if (slowness.empty()) return {};
  Measurement measurement = slowness.at_most("Trip time against a run found by search (median)",
                                             "x", "trips that the search finished", 1.2);
  measurement.details.push_back(std::move(table));
  return {std::move(measurement), arrivals.percent("Trips that arrive with no death", "trips",
                                                   Measurement::Bound::at_least, 99.9)};
}

}  // namespace rb::tool
