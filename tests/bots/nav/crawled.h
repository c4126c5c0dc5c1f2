// A crawled map, and trips on it by the Navigator alone.
#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <string>

#include "bots/nav/crawler.h"
#include "game/map/load.h"
#include "tests/support/drawn_map.h"
#include "tests/support/paths.h"
#include "tools/libraries/travel/trip.h"

namespace rb::nav {

inline Map case_map(const std::string& name) {
  return load_map((test::source_folder() / "tests/cases" / (name + ".tmx")).string()).map;
}

struct CrawledMap {
  explicit CrawledMap(const Map& map)
      : terrain(std::make_shared<const Terrain>(map)), graph(crawl(*terrain).graph) {}

  tool::TripLog travel(Vec2 from, const Goal& goal, Tick first_tick = 0) const {
    tool::TripOrder order{from, goal};
    order.first_tick = first_tick;
    return tool::Trip(terrain, graph, order).finish();
  }

  /// Sends a bot from the first spawn to the map's goal, starting at several ticks.
  testing::AssertionResult is_finished_alive(int starts = 6) const {
    const Map& map = terrain->map();
    for (Tick start = 0; start < starts; ++start) {
      const tool::TripLog log =
          travel(map.spawns.front().position, tool::goal_at(*map.goal, map), start * 67);
      if (log.arrived && log.deaths == 0) continue;
      return testing::AssertionFailure()
             << "from tick " << start * 67 << ": " << log.deaths << " deaths, and it ended at "
             << log.path.back().x << ", " << log.path.back().y;
    }
    return testing::AssertionSuccess();
  }

  std::shared_ptr<const Terrain> terrain;
  std::shared_ptr<const Graph> graph;
};

/// One body steered by a Navigator, for tests that go on after it has arrived.
struct SteeredBody {
  SteeredBody(std::shared_ptr<const Terrain> ground, std::shared_ptr<const Graph> graph, Vec2 feet)
      : terrain(std::move(ground)), navigator(terrain, std::move(graph), {}, 1) {
    self.body = body_at(feet, *terrain, {});
  }
  SteeredBody(const CrawledMap& crawled, Vec2 feet)
      : SteeredBody(crawled.terrain, crawled.graph, feet) {}

  void tick() {
    const Steering steering = navigator.steer(self);
    self.aim = steering.aim.value_or(self.aim);
    self.body = step(self.body, {steering.buttons, self.aim}, *terrain, {self.map_state});
    ++self.map_state.tick;
  }
  void play(double seconds) {
    for (int i = 0; i < to_ticks(seconds); ++i) tick();
  }
  bool alive() const { return self.body.life_state == LifeState::alive; }

  std::shared_ptr<const Terrain> terrain;
  Navigator navigator;
  SelfState self;
};

}  // namespace rb::nav
