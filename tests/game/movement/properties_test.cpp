#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "game/movement/inputs_file.h"
#include "tests/game/movement/random_play.h"
#include "tests/support/drawn_map.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

TEST(RandomPlay, ALivingBodyIsNeverInsideGround) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const Terrain terrain(test::random_map(random));
    test::RandomButtons masher{random};
    for (int tick = 0; tick < 1500; ++tick) {
      masher.tick(terrain);
      if (masher.body.life_state == LifeState::alive &&
          terrain.blocked(body_box(masher.body.position), masher.around.map_state)) {
        RC_FAIL("inside ground at tick " + std::to_string(tick));
      }
    }
  }));
}

TEST(RandomPlay, RewindingAndReplayingGivesTheSameBits) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed, std::uint8_t first_ticks) {
    Random random(seed);
    const Map map = test::random_map(random);
    const Terrain terrain(map);
    test::RandomButtons masher{random};
    for (int tick = 0; tick < first_ticks; ++tick) masher.tick(terrain);
    test::RandomButtons rewound = masher;
    for (int tick = 0; tick < 300; ++tick) masher.tick(terrain);
    const Terrain rebuilt(map);
    for (int tick = 0; tick < 300; ++tick) rewound.tick(rebuilt);
    return rewound.body == masher.body;
  }));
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
