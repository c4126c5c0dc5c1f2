#include <gmock/gmock.h>

#include "game/movement/inputs_file.h"
#include "game/movement/tuning.h"
#include "tests/game/movement/random_play.h"
#include "tests/support/drawn_map.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

TEST(RandomPlay, ALivingBodyIsNeverInsideGround) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Terrain terrain(test::random_map(random));
    test::RandomButtons player{random};
    for (int tick = 0; tick < 1500; ++tick) {
      player.tick(terrain);
      if (player.body.life_state == LifeState::alive &&
          terrain.blocked(body_box(player.body.position), player.around.map_state)) {
        FAIL() << "inside ground at tick " << tick << " of seed " << seed;
      }
    }
  }
}

/// With the machines that came after the golden hash was taken.
Map random_map_with_every_machine(Random& random) {
  Map map = test::random_map(random);
  const auto place = [&] {
    const float x = random.uniform(5, 30);
    return Vec2{x, random.uniform(5, 20)};
  };
  for (int i = 0; i < 4; ++i) {
    const Vec2 corner = place();
    map.teleporters.push_back({{corner, corner + Vec2{2, 3}}, place()});
  }
  const Vec2 home = place();
  std::vector<Vec2> corners{{}};
  for (int i = 0; i < 3; ++i) corners.push_back(place() - home);
  map.movers.push_back({{home, home + Vec2{3, 1}}, {}, {400}, {corners, random.below(2) == 0}});
  return map;
}

TEST(RandomPlay, NoTeleporterOrPathPutsALivingBodyInsideGround) {
  int teleports = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Terrain terrain(random_map_with_every_machine(random));
    test::RandomButtons player{random};
    for (int tick = 0; tick < 1500; ++tick) {
      player.tick(terrain);
      teleports += int(player.body.teleported());
      ASSERT_FALSE(player.body.life_state == LifeState::alive &&
                   terrain.blocked(body_box(player.body.position), player.around.map_state))
          << "seed " << seed << ", tick " << tick;
    }
  }
  EXPECT_GT(teleports, 50);
}

// What prediction relies on. Each step is made again from only the fields that the network carries,
// on another Terrain, and from the last tick to the first, so no state kept anywhere else can help.
TEST(RandomPlay, AStepDependsOnlyOnTheBodysFieldsTheInputAndTheTick) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const Map map = random_map_with_every_machine(random);
    const Terrain terrain(map);
    test::RandomButtons player{random};
    std::vector<std::tuple<std::vector<double>, Input, Body>> steps;
    for (int tick = 0; tick < 400; ++tick) {
      player.choose(terrain);
      std::vector<double> fields;
      for_each_field(player.body, [&](auto field) { fields.push_back(double(field)); });
      player.advance(terrain);
      steps.emplace_back(fields, player.input, player.body);
    }
    const Terrain rebuilt(map);
    for (Tick tick = std::ssize(steps) - 1; tick >= 0; --tick) {
      const auto& [fields, input, after] = steps[tick];
      Body before;
      for_each_field(before, [next = fields.begin()]<class Field>(Field& field) mutable {
        field = Field(*next++);
      });
      ASSERT_EQ(step(before, input, rebuilt, {{tick}}), after)
          << "seed " << seed << ", tick " << tick;
    }
  }
}

TEST(RandomPlay, HasTheGoldenHash) { EXPECT_EQ(test::hash_of_random_play(), test::golden_hash); }

TEST(Speed, NoneTunnelsThroughAThinWall) {
  Map map = test::room(30, 30);
  test::paint(map, 15, 1, 1, 28, Tile::nohook);
  const Terrain terrain(map);
  for (int angle = -800; angle <= 800; angle += 50) {
    Body body = pushed(body_at({12, 15}, terrain, {}), direction(turned({}, angle)) * 1e6F);
    for (int tick = 0; tick < 30; ++tick) body = step(body, {button::right}, terrain, {});
    EXPECT_TRUE((Box{{1, 1}, {15, 29}}.contains(body.position))) << angle;
  }
}

TEST(Aim, EveryAimIsFoundAgainFromItsDirection) {
  for (int tenths = 0; tenths < Aim::steps; ++tenths) {
    const Aim aim{std::uint16_t(tenths)};
    ASSERT_EQ(aim_along(direction(aim) * 7).tenths, tenths);
  }
  EXPECT_EQ(aim_along({0, -1}).tenths, 900);
  EXPECT_EQ(aim_along({}).tenths, 0);
}

TEST(Drag, PullsTowardTheHookerUpToItsSpeedAndNotWhenNear) {
  const Body start{.position = {10, 10}};
  Body body = start;
  for (int tick = 0; tick < 30; ++tick) body = dragged(body, start.centre() + Vec2{10, 0});
  EXPECT_EQ(body.velocity, (Vec2{tuning.drag_speed, 0}));
  EXPECT_EQ(dragged(start, start.centre() + Vec2{1, 0}), start);
}

TEST(InputsFile, ReadsWhatItWrites) {
  const std::vector<Input> inputs =
      parse_inputs("2 right+jump 45\r\n\n1 - 180.5 # wait\n3 weapon5+fire 0\n");
  ASSERT_EQ(inputs.size(), 6);
  EXPECT_EQ(inputs[1], (Input{button::right | button::jump, {450}}));
  EXPECT_EQ(inputs[2], (Input{0, {1805}}));
  EXPECT_EQ(parse_inputs(format_inputs(inputs)), inputs);
}

TEST(InputsFile, NamesTheFaultyLine) {
  for (const std::string line :
       {"x right 0", "-1 right 0", "1 rihgt 0", "1 right east", "99999999999 - 0"}) {
    EXPECT_THAT(test::refusal([&] { parse_inputs("1 - 0\n" + line); }),
                testing::HasSubstr("line 2"))
        << line;
  }
}

}  // namespace
}  // namespace rb
