// One match of random buttons, which must come out to the same bits in every release and on every
// machine. A change of rules that is meant needs a new hash here, and a new `rules_version`.
#include <gmock/gmock.h>

#include "engine/core/random.h"
#include "game/world/world.h"
#include "tests/support/drawn_map.h"

namespace rb {
namespace {

/// Release 0.1 gives this too.
constexpr std::uint64_t golden_match_hash = 4825448404450500372;

Map map_with_everything() {
  Map map = test::drawn_map({
      "########################################",
      "#                                      #",
      "#                                      #",
      "#                                      #",
      "#   s 5          ####           3 s    #",
      "# =======                     ======H= #",
      "#                                   H  #",
      "#                                   H  #",
      "#  R s 2 h  a      p      4  s   B  H  #",
      "###########IIII########~~###############",
  });
  map.switches.push_back({{{{7, 8}, {9, 9}}}});
  map.doors.push_back({.box = {{21, 5}, {22, 9}}, .open_ticks = 90, .switch_index = 0});
  map.hazards.push_back({.box = {{15, 7}, {16, 9}}, .on_ticks = 30, .cycle = {200}});
  map.movers.push_back({.box = {{24, 4}, {27, 5}}, .travel = {0, 3}, .cycle = {240}});
  map.jump_pads.push_back({{{30, 8.5F}, {31, 9}}, 5});
  return map;
}

TEST(GoldenMatch, CoversWeaponsPlayerHooksSwitchesAndHazardsAndKeepsItsHash) {
  constexpr int seats = 6;
  World world(std::make_shared<const Terrain>(map_with_everything()), {Mode::ctf}, 7);
  for (Seat seat = 0; seat < seats; ++seat) world.apply({Command::Kind::join, seat});

  Random random(11);
  std::array<Input, seats> inputs{};
  std::array<int, weapon_count> hits{};
  std::array<int, event_kind_count> events{};
  int hooked_players = 0;
  int hazard_deaths = 0;
  std::uint64_t hash = 0;
  for (int tick = 0; tick < to_ticks(180); ++tick) {
    for (Input& input : inputs) {
      if (random.below(20) != 0) continue;
      // Two draws in one expression could be made in either order.
      const int held = random.below(128);
      input.buttons = Buttons(held | (button::weapon1 << random.below(weapon_count)));
      const int side = 1800 * random.below(2);
      input.aim = turned({}, side + random.between(-300, 300));
      input.rewind = std::uint8_t(random.below(8));
    }
    world.tick(inputs);
    hash = Random(hash ^ state_hash(world.state())).next();
    for (const Event& event : world.events()) {
      ++events[int(event.kind)];
      hits[int(event.weapon)] += int(event.kind == EventKind::hurt && event.cause == Cause::weapon);
      hooked_players += int(event.kind == EventKind::hook_caught && event.target != no_seat);
      hazard_deaths += int(event.kind == EventKind::died && event.cause == Cause::hazard);
    }
  }

  EXPECT_THAT(hits, testing::Each(testing::Gt(0)));
  EXPECT_GT(hooked_players, 0);
  EXPECT_GT(hazard_deaths, 0);
  for (const EventKind kind : {EventKind::switch_pressed, EventKind::thrown, EventKind::bounced,
                               EventKind::picked_up, EventKind::flag_taken}) {
    EXPECT_GT(events[int(kind)], 0) << int(kind);
  }
  EXPECT_EQ(hash, golden_match_hash);
}

}  // namespace
}  // namespace rb
