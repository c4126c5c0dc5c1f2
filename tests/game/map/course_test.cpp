#include "game/map/course.h"

#include <set>

#include "game/map/codec.h"
#include "tests/game/map/tiled_fixture.h"

namespace rb {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;

std::string gate_object(std::string_view kind, int x, std::string_view property) {
  return fmt::format(R"(<object type="{}" x="{}" y="10" width="10" height="60">{}</object>)", kind,
                     x, property.empty() ? "" : properties({property}));
}

std::string course_with(const std::string& objects) {
  return floored_map_with(object_layer(
      "course",
      R"(<object type="start" x="115" y="70"/><object type="goal" x="15" y="70"/>)" + objects));
}

std::vector<float> checkpoint_columns(const Map& map) {
  std::vector<float> columns;
  columns.reserve(map.checkpoints.size());
  for (const Box& box : map.checkpoints) columns.push_back(box.min.x);
  return columns;
}

using Course = Tiled;

TEST_F(Course, CheckpointsGoByTheirOrderAndSurviveADownload) {
  const LoadedMap loaded = load_both_ways(course_with(
      gate_object("checkpoint", 30, "order=10") + gate_object("Checkpoint ", 70, "order= 9") +
      gate_object("checkpoint", 50, "order=0.5") +
      gate_object("hint", 20, "text=Hold {hook} 100%")));
  EXPECT_THAT(checkpoint_columns(loaded.map), ElementsAre(5, 7, 3));
  EXPECT_EQ(loaded.map.hints.at(0).text, "Hold {hook} 100%");
  EXPECT_THAT(warnings_of(loaded), ElementsAre());
  EXPECT_EQ(decode_map(encode_map(loaded.map)), loaded.map);
}

TEST_F(Course, CheckpointsWithNoOrderGoByNearnessWithAWarning) {
  const LoadedMap loaded =
      load(course_with(gate_object("checkpoint", 30, "") + gate_object("checkpoint", 70, "")));
  EXPECT_THAT(checkpoint_columns(loaded.map), ElementsAre(7, 3));
  EXPECT_THAT(warnings_of(loaded), ElementsAre(HasSubstr("shares its \"order\"")));
}

TEST_F(Course, AnOrderThatIsNoNumberAndTooManyCheckpointsAreRefused) {
  EXPECT_THAT(refusal(course_with(gate_object("checkpoint", 30, "order=first"))),
              HasSubstr("order"));
  std::string many;
  for (int i = 0; i <= max_checkpoints; ++i) many += gate_object("checkpoint", 30, "");
  EXPECT_THAT(refusal(course_with(many)), HasSubstr("limit of 64"));
}

TEST_F(Course, CheckpointsChangeTheHashAndHintsDoNot) {
  const auto hash_with = [&](const std::string& object) {
    return map_hash(load(course_with(object)).map);
  };
  EXPECT_NE(hash_with(gate_object("checkpoint", 30, "")), hash_with(""));
  EXPECT_EQ(hash_with(gate_object("hint", 30, "text=Jump")), hash_with(""));
}

TEST_F(Course, AnArenaIgnoresCheckpointsAndStaysInTheReleasedFormat) {
  const LoadedMap loaded =
      load(floored_map_with(object_layer("a", gate_object("checkpoint", 30, ""))));
  EXPECT_EQ(map_format(loaded.map), 1);
  EXPECT_THAT(warnings_of(loaded), ElementsAre(HasSubstr("\"start\" and a \"goal\"")));
}

TEST_F(Course, ACheckpointWithNoSafeFloorIsNamed) {
  EXPECT_THAT(
      warnings(course_with(gate_object("checkpoint", 30, "") + gate_object("hazard", 30, ""))),
      ElementsAre(HasSubstr("no safe floor")));
}

TEST(StockRaces, AreEightWithThemesOfTheirOwnAndNoneIsAnArena) {
  std::set<std::string> themes;
  for (const std::string& name : stock_races()) {
    const Map map = load_map(name).map;
    themes.insert(map.theme);
    EXPECT_EQ(std::ranges::count(stock_maps(), name), 0);
    const auto greets = [&](const Hint& hint) {
      return hint.box.contains(*map.start - Vec2{0, 1});
    };
    EXPECT_TRUE(std::ranges::any_of(map.hints, greets)) << name;
  }
  EXPECT_EQ(themes.size(), 8);
}

TEST(StockRaces, ThatTeachHaveNothingThatKills) {
  for (int i = 0; i < training_races; ++i) {
    const Map map = load_map(stock_races().at(i)).map;
    EXPECT_TRUE(map.hazards.empty() && map.movers.empty() && map.doors.empty());
    EXPECT_EQ(std::ranges::count(map.tiles, Tile::lava), 0);
    for (int x = 0; x < map.width; ++x) EXPECT_TRUE(is_block(map.tile(x, map.height - 1)));
  }
}

}  // namespace
}  // namespace rb
