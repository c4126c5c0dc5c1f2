// The maps in tests/cases that were once read wrongly.
#include "game/map/machinery.h"
#include "tests/game/map/tiled_fixture.h"

namespace rb {
namespace {

using test::warnings_of;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

LoadedMap load_case(const std::string& name) {
  return load_map((test::source_folder() / "tests/cases" / (name + ".tmx")).string());
}

/// Of a case that must draw no warning.
Map clean_case(const std::string& name) {
  LoadedMap loaded = load_case(name);
  EXPECT_THAT(warnings_of(loaded), IsEmpty());
  return std::move(loaded.map);
}

TEST(MapCase, AnInfiniteMapUnderOpenSkyHasRoomAboveItsSpawns) {
  EXPECT_GE(clean_case("infinite-open-sky").spawns.at(0).position.y, 14);
}

TEST(MapCase, ATileOffsetMovesATileObjectToWhereTiledDrawsIt) {
  EXPECT_EQ(clean_case("tileoffset").pickups.at(0).position, (Vec2{6.5F, 5}));
}

TEST(MapCase, ADecorLayerIsArt) {
  EXPECT_EQ(clean_case("decor-layer").tiles, clean_case("class-default").tiles);
}

TEST(MapCase, AParallaxLayerThatIsGroundDrawsAWarning) {
  EXPECT_THAT(warnings_of(load_case("parallax-solid")),
              ElementsAre(AllOf(HasSubstr("\"background\""), HasSubstr("parallax"),
                                HasSubstr("is ground"))));
}

TEST(MapCase, AHalfHeightWedgeIsASlopeWithAWarning) {
  const LoadedMap loaded = load_case("tile-shape");
  const auto slopes = [](const Map& map) {
    return std::ranges::count(map.tiles, Tile::slope_bottom_right);
  };
  EXPECT_EQ(slopes(loaded.map) - slopes(clean_case("decor-layer")), 6);
  EXPECT_THAT(warnings_of(loaded), ElementsAre(HasSubstr("differ from the shape")));
}

TEST(MapCase, ARectangleOnASolidObjectLayerIsGround) {
  for (const std::string& row : test::rows_of(clean_case("object-collision"), 10, 2))
    EXPECT_EQ(row.substr(5, 5), ".###.");
}

TEST(MapCase, ARotatedHazardIsAThinDiagonalBeam) {
  const Hazard hazard = clean_case("rotated-hazard").hazards.at(0);
  EXPECT_TRUE(touches(hazard, {{8.9F, 5.9F}, {9.1F, 6.1F}}));
  EXPECT_FALSE(touches(hazard, {{9.2F, 3}, {11, 6.1F}}));
  EXPECT_FALSE(touches(hazard, {{6, 6.5F}, {9, 8}}));
}

TEST(MapCase, AHazardWithNoTimesIsAlwaysOn) {
  const Hazard hazard = clean_case("always-on-hazard").hazards.at(0);
  EXPECT_TRUE(is_on(hazard, 0));
  EXPECT_EQ(ticks_to_change(hazard, 0), std::nullopt);
}

TEST(MapCase, APadWithNoHeightHasTheKitsDefault) {
  EXPECT_EQ(clean_case("class-default").jump_pads.at(0).height, 10);
}

TEST(MapCase, AMoverFollowsItsLineThereAndBack) {
  const Mover mover = clean_case("mover-path").movers.at(0);
  EXPECT_EQ(mover_box(mover, 80).min, (Vec2{10, 3.75F}));
  EXPECT_EQ(mover_box(mover, 120).min, (Vec2{10, 5.75F}));
  EXPECT_EQ(mover_box(mover, 240).min, (Vec2{6, 3.75F}));
}

TEST(MapCase, AnUnknownThemeIsNamedWithThoseThatAreInstalled) {
  EXPECT_THAT(warnings_of(load_case("unknown-theme")),
              ElementsAre(AllOf(HasSubstr("\"desert\""), HasSubstr("glacier"))));
}

}  // namespace
}  // namespace rb
