// A day of play through every arena and mode, as fast as it goes. .ci/long runs it.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>

#include "game/map/load.h"
#include "tests/server/host/test_server.h"

namespace rb {
namespace {

double resident_mebibytes() {
  long pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return double(pages * sysconf(_SC_PAGESIZE)) / (1 << 20);
}

/// The longest that any bot has lived without leaving a small circle.
class Loitering {
 public:
  void watch(const WorldState& state, const std::string& map) {
    for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
      const Player& player = state.players[seat];
      auto& [place, since] = spots_[seat];
      if (!player.alive || !player.identity.bot || state.tick() < since ||
          distance(place, player.body.position) > 3) {
        spots_[seat] = {player.body.position, state.tick()};
      } else if (to_seconds(state.tick() - since) > longest) {
        longest = to_seconds(state.tick() - since);
        where =
            fmt::format("{} at {:.1f},{:.1f} on {}", player.identity.name, place.x, place.y, map);
      }
    }
  }

  double longest = 0;
  std::string where;

 private:
  std::array<std::pair<Vec2, Tick>, max_seats> spots_{};
};

TEST(Soak, ADayOfPlayLeavesNoBotStuckAndMemoryFlat) {
  server::Config config{.fill = 9};
  for (const std::string& name : stock_maps()) {
    const Map map = load_map(name).map;
    for (int mode = 0; mode < mode_count; ++mode) {
      if (!why_unplayable(map, Mode(mode))) config.rotation.push_back({name, Mode(mode)});
    }
  }
  for (const std::string& name : stock_races()) config.rotation.push_back({name, Mode::race});
  test::TestServer test(config);
  test::Guest& guest = test.join("Monkey", {.conditions = {40, 10, 2}});
  guest.random_player.emplace(1);
  Loitering loitering;
  std::vector<double> memory;
  for (int hour = 1; hour <= 24; ++hour) {
    for (int second = 0; second < 3600; ++second) {
      test.server->match_host().hosted_map().nav_cache->wait();
      test.run(1);
      loitering.watch(test.state(), test.server->match_host().hosted_map().name);
      guest.events.clear();
      guest.heard.clear();
    }
    memory.push_back(resident_mebibytes());
    fmt::print("hour {}: {:.1f} MiB; longest stay {:.0f} s, by {}\n", hour, memory.back(),
               loitering.longest, loitering.where);
    std::fflush(stdout);
    ASSERT_FALSE(guest.session->status().over()) << guest.session->status().message;
  }
  EXPECT_LT(loitering.longest, 45) << loitering.where;
  EXPECT_LT(memory.back(), 1.15 * *std::max_element(memory.begin(), memory.begin() + 6));
}

}  // namespace
}  // namespace rb
