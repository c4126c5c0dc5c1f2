#include "tools/libraries/picture/picture.h"

#include <gmock/gmock.h>

#include "tests/support/drawn_map.h"

namespace rb::tool {
namespace {

TEST(MapPicture, ShowsTeleportersPathsAndTheBeamOfARotatedHazard) {
  Map map = test::room(40, 20);
  const Picture bare(map, 8);
  map.teleporters.push_back({{{2, 2}, {4, 5}}, {8, 5}});
  map.movers.push_back({{{12, 2}, {14, 3}}, {}, {600}, {{{0, 0}, {6, 0}, {6, 6}}, true}});
  map.hazards.push_back({{{24, 3}, {33, 11}}, 1, {}, {{24, 3}, {25, 3}, {33, 11}, {32, 11}}});
  const Picture picture(map, 8);
  const auto drawn = [&](Vec2 place) { return picture.colour_at(place) != bare.colour_at(place); };
  EXPECT_TRUE(drawn({2.5F, 4.5F}));
  EXPECT_TRUE(drawn({8.6F, 4.25F}));
  EXPECT_TRUE(drawn({19, 5}));
  EXPECT_TRUE(drawn({16, 5.5F}));
  EXPECT_TRUE(drawn({28.5F, 7}));
  EXPECT_FALSE(drawn({31, 4}));
}

TEST(MapPicture, ACropKeepsWhatLiesInsideBothItAndTheMap) {
  Picture picture(test::room(40, 20), 8);
  const Colour red{255, 0, 0};
  picture.fill({{30, 10}, {31, 11}}, red);
  picture.crop({{28, 9}, {50, 30}});
  EXPECT_EQ(picture.colour_at({2.5F, 1.5F}), red);
  EXPECT_NE(picture.colour_at({3.5F, 1.5F}), red);
}

}  // namespace
}  // namespace rb::tool
