// Ground as people draw it in Tiled.
#include "tests/game/map/tiled_fixture.h"

namespace rb {
namespace {

using namespace test;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using TiledGround = Tiled;

std::string box(double x, double y, double width, double height, std::string_view more = "") {
  return fmt::format(R"(<object x="{}" y="{}" width="{}" height="{}" {}/>)", x, y, width, height,
                     more);
}

std::string shape(std::string_view kind, std::string_view points) {
  return fmt::format(R"(<object x="0" y="0"><{} points="{}"/></object>)", kind, points);
}

std::string tileset_element(int size, std::string_view content, std::string_view more = "") {
  return fmt::format(
      R"(<tileset firstgid="5" name="u" tilewidth="{0}" tileheight="{0}" tilecount="4" columns="0" {1}>{2}</tileset>)",
      size, more, content);
}

std::string tile_shaped(int id, std::string_view object) {
  return fmt::format(R"(<tile id="{}"><objectgroup>{}</objectgroup></tile>)", id, object);
}

TEST_F(TiledGround, RectanglesAndPolygonsOnTheGridAreFittedExactly) {
  const LoadedMap loaded = load_both_ways(map_with(object_layer(
      "Collision",
      box(0, 70, 35, 10) + box(35, 70, 85, 10) + shape("polygon", "20,70 40,50 60,50 80,70") +
          shape("polygon", "90,30 110,30 100,40") + box(110, 40, 30, 10, R"(rotation="90")"))));
  EXPECT_THAT(rows_of(loaded.map, 3, 5), ElementsAre(".........7F.",  //
                                                     "..........#.",  //
                                                     ".../##L...#.",  //
                                                     "../####L..#.",  //
                                                     "############"));
  EXPECT_THAT(warnings_of(loaded), IsEmpty());
}

TEST_F(TiledGround, AShapeAPixelOffTheGridIsFittedWithoutAWarningAndOneFarOffWithOne) {
  const LoadedMap near = load(floored_map_with(object_layer("solid", box(30.6, 49.4, 29, 11))));
  EXPECT_THAT(rows_of(near.map, 4, 3), ElementsAre("............", "...###......", "............"));
  EXPECT_THAT(warnings_of(near), IsEmpty());
  const LoadedMap far = load(floored_map_with(object_layer("solid", box(34, 46, 30, 10))));
  EXPECT_EQ(far.map, near.map);
  EXPECT_THAT(warnings_of(far),
              ElementsAre(AllOf(HasSubstr("at 3, 4"), HasSubstr("nearest whole tiles"),
                                Not(HasSubstr("also at")))));
}

TEST_F(TiledGround, ASlopeDrawnByHandAPixelOffIsStillASlope) {
  const LoadedMap loaded =
      load(floored_map_with(object_layer("solid", shape("polygon", "20.7,69 49,41 49.2,69.3"))));
  EXPECT_THAT(rows_of(loaded.map, 4, 3),
              ElementsAre("..../.......", ".../#.......", "../##......."));
  EXPECT_THAT(warnings_of(loaded), IsEmpty());
}

TEST_F(TiledGround, AGentleRampOfAnyLengthHasNoStepAndNoDip) {
  for (int length = 21; length <= 110; length += 7) {
    const Map map =
        load(floored_map_with(object_layer(
                 "solid", shape("polygon", fmt::format("10,70 {},50 120,50 120,70", 10 + length)))))
            .map;
    for (const std::string& row : rows_of(map, 5, 2))
      EXPECT_THAT(row, testing::MatchesRegex("\\.+/#*")) << length;
  }
}

TEST_F(TiledGround, ThinShapesAndLinesDoNotVanish) {
  const LoadedMap loaded = load(
      floored_map_with(object_layer("solid", box(10, 10, 30, 2) + box(102, 10, 2, 20) +
                                                 shape("polyline", "10,50 30,50 50,30 70,30"))));
  EXPECT_THAT(rows_of(loaded.map, 1, 5), ElementsAre(".###......#.",  //
                                                     "..........#.",  //
                                                     "..../##.....",  //
                                                     ".../F.......",  //
                                                     ".##F........"));
  const Map plank =
      load(floored_map_with(object_layer("solid", box(20, 60, 56.5, 1, R"(rotation="-45")")))).map;
  for (int i = 0; i < 4; ++i) EXPECT_EQ(plank.tile(2 + i, 5 - i), Tile::slope_bottom_right) << i;
}

TEST_F(TiledGround, AShapeWithTheClassOfATileIsThatTileOnAnyLayer) {
  const LoadedMap loaded = load(floored_map_with(object_layer(
      "things", box(10, 50, 30, 3, R"(type="platform")") + box(23, 50, 4, 20, R"(type="ladder")") +
                    box(60, 60, 20, 10, R"(type="ice")") + box(50, 60, 50, 10, R"(type="lava")") +
                    box(110, 60, 10, 10, R"(type="slope")") +
                    box(100, 60, 10, 10, R"(gid="2147483650")"))));
  EXPECT_THAT(rows_of(loaded.map, 5, 2), ElementsAre(".=H=......L.", "..H..~II~~./"));
  EXPECT_THAT(warnings_of(loaded), IsEmpty());
}

TEST_F(TiledGround, APointOrAMisspeltItemOnASolidLayerIsNotGround) {
  const LoadedMap loaded = load(map_with(object_layer(
      "walls", box(0, 70, 120, 10, R"(type="grass")") + box(50, 60, 10, 10, R"(type="helth")") +
                   box(70, 60, 0, 0) + box(-10, 0, 10, 80))));
  EXPECT_THAT(rows_of(loaded.map, 6, 2), ElementsAre("............", "############"));
  EXPECT_THAT(warnings_of(loaded), ElementsAre(HasSubstr("\"health\""), HasSubstr("a point"),
                                               HasSubstr("outside the map")));
}

TEST_F(TiledGround, TheUsualLayerNamesAreSolidOnlyWhenThereIsNoOtherGround) {
  for (const std::string name : {"collision", "Collisions", " Ground ", "WALLS", "platforms"}) {
    const std::string attribute = "name=\"" + name + "\" visible=\"0\"";
    const LoadedMap alone = load(map_with(tile_layer(attribute, {"444"})));
    EXPECT_EQ(rows_of(alone.map, 7, 1).front(), "###.........") << name;
    EXPECT_THAT(warnings_of(alone), IsEmpty()) << name;
    EXPECT_EQ(load(floored_map_with(tile_layer(attribute, {"..44", ""}))).map.tile(2, 6),
              Tile::empty)
        << name;
  }
  EXPECT_THAT(warnings(floored_map_with(tile_layer(R"(name="collision")", {"..44", ""}))),
              ElementsAre(HasSubstr("has other ground")));
}

TEST_F(TiledGround, TheMarksAndNamesOfOtherEnginesAreTakenAsGroundWithAWarning) {
  const std::string backdrop = tile_layer(R"(name="Background wall")", {"4444", "4444"});
  for (const std::string& content :
       {backdrop + tile_layer(R"(name="Collision Layer 2")", {"444"}),
        backdrop + "<group name=\"terrain\">" + tile_layer(R"(name="a")", {"444"}) + "</group>",
        backdrop + replaced(tile_layer(R"(name="a")", {"444"}), "<data",
                            properties({"collidable=true"}) + "<data"),
        tileset_element(10, "<tile id=\"0\">" + properties({"collides=true"}) + "</tile>") +
            tile_layer(R"(name="World")", {"5554"}),
        tileset_element(10, tile_shaped(0, box(0, 0, 10, 10))) +
            tile_layer(R"(name="World")", {"5554"})}) {
    const LoadedMap loaded = load(map_with(content));
    EXPECT_THAT(rows_of(loaded.map, 6, 2), ElementsAre("............", "###.........")) << content;
    EXPECT_THAT(warnings_of(loaded), ElementsAre(HasSubstr("is taken to be solid"))) << content;
  }
}

TEST_F(TiledGround, AMapWithNoGroundSaysSoAndOneOfPlatformsDoesNot) {
  EXPECT_THAT(warnings(map_with(tile_layer(R"(name="Tile Layer 1")", {"444"}))),
              testing::Contains(HasSubstr("found no ground")));
  EXPECT_THAT(warnings(map_with(tile_layer(R"(name="terrain")", {"3334"}))), IsEmpty());
}

TEST_F(TiledGround, ArtDrawsNoWarningButAMisspeltLayerOrClassDoes) {
  EXPECT_THAT(warnings(floored_map_with(
                  tile_layer(R"(name="decor" parallaxx="0.5")", {"44", ""}) +
                  R"(<imagelayer name="sky"/>)" +
                  object_layer(
                      "signs",
                      box(30, 60, 10, 10, R"(gid="4")") +
                          R"(<object x="1" y="1" width="9" height="9"><text>Hi</text></object>)"))),
              IsEmpty());
  EXPECT_THAT(warnings(floored_map_with(tile_layer(R"(name="soild")", {"..44", ""}))),
              ElementsAre(HasSubstr("did you mean \"solid\"")));
  EXPECT_THAT(
      warnings(floored_map_with(
          tileset_element(
              10,
              R"(<tile id="0" type="tree"/><tile id="1" type="lader"/><tile id="2" type="health"/>)") +
          tile_layer("", {"..567", ""}))),
      testing::UnorderedElementsAre(AllOf(HasSubstr("\"tree\""), Not(HasSubstr("did you mean"))),
                                    HasSubstr("did you mean \"ladder\""),
                                    HasSubstr("class of object")));
}

TEST_F(TiledGround, ALayerThatIsPlayedOtherwiseThanItIsDrawnIsNamed) {
  const std::string layer = tile_layer(R"(name="extra")", {"..11", ""});
  EXPECT_THAT(warnings(floored_map_with("<group parallaxy=\"2\">" + layer + "</group>")),
              ElementsAre(HasSubstr("\"extra\": it has parallax")));
  const std::string hidden = floored_map_with("<group visible=\"0\">" + layer + "</group>");
  EXPECT_THAT(warnings(hidden), ElementsAre(HasSubstr("\"extra\": it is hidden")));
  EXPECT_THAT(warnings(floored_map_with("<group offsetx=\"3\">" + layer + "</group>")),
              ElementsAre(HasSubstr("offset is rounded")));
  EXPECT_THAT(warnings(floored_map_with("<group offsetx=\"90\">" + layer + "</group>")),
              ElementsAre(HasSubstr("a tile is outside the map")));
  EXPECT_THAT(
      warnings(replaced(floored_map_with(""), "<objectgroup>", "<objectgroup parallaxx=\"2\">")),
      ElementsAre(HasSubstr("its objects are played")));
}

TEST_F(TiledGround, TheSkinPropertyIsReadAndChangesNoHash) {
  const LoadedMap bare = load(floored_map_with(properties({"Skin=False"})));
  const LoadedMap skinned = load(floored_map_with(""));
  EXPECT_FALSE(bare.skin);
  EXPECT_TRUE(skinned.skin);
  EXPECT_EQ(bare.map, skinned.map);
}

TEST_F(TiledGround, ATilesCollisionShapeGivesItsSlopeAndFlipsWithIt) {
  const std::string shapes =
      tileset_element(10, tile_shaped(0, shape("polygon", "0,0 10,10 0,10")) +
                              tile_shaped(1, box(0, 0, 10, 5) + box(0, 5, 10, 5)));
  const std::string layer = replaced(tile_layer(R"(name="solid")", {"..56789", ""}), "7,8,9",
                                     "2147483653,1073741829,536870917");
  const LoadedMap loaded = load_both_ways(floored_map_with(shapes + layer));
  EXPECT_EQ(rows_of(loaded.map, 6, 1).front(), "..L#/F7.....");
  EXPECT_THAT(warnings_of(loaded), IsEmpty());
}

TEST_F(TiledGround, AHalfTileIsABlockWithAWarningAndNeverASlope) {
  for (const std::string& slab :
       {box(0, 5, 10, 5), box(0, 8, 10, 2), box(0, 0, 10, 3), box(4, 0, 2, 10)}) {
    const LoadedMap loaded =
        load(floored_map_with(tileset_element(10, tile_shaped(0, slab)) +
                              tile_layer(R"(name="solid")", {"..55", "", ""})));
    EXPECT_THAT(rows_of(loaded.map, 5, 2), ElementsAre("..##........", "............")) << slab;
    EXPECT_THAT(warnings_of(loaded), ElementsAre(AllOf(HasSubstr("at 2, 5"), HasSubstr("2 tiles"))))
        << slab;
  }
}

TEST_F(TiledGround, APlatformWhoseShapeIsHalfWayDownItsTileDrawsAWarning) {
  const auto with_top = [&](double top) {
    return warnings(floored_map_with(tileset_element(10, tile_shaped(0, box(0, top, 10, 2))) +
                                     tile_layer(R"(name="platform")", {"..5", "", ""})));
  };
  EXPECT_THAT(with_top(0), IsEmpty());
  EXPECT_THAT(with_top(5), ElementsAre(HasSubstr("differ from the shape")));
}

TEST_F(TiledGround, ALargeTileCoversTheCellsThatTiledDrawsItOver) {
  const std::string tiles =
      R"(<tile id="0" type="solid"/><tile id="1" type="slope"/><tile id="2" type="platform"/>)";
  const std::string layer = tile_layer("", {"..6.5...7", ""});
  const LoadedMap large = load_both_ways(floored_map_with(tileset_element(20, tiles) + layer));
  EXPECT_THAT(rows_of(large.map, 5, 2), ElementsAre(".../##..==..", "../###......"));
  EXPECT_THAT(warnings_of(large), IsEmpty());
  EXPECT_THAT(
      rows_of(load(floored_map_with(tileset_element(20, tiles, R"(tilerendersize="grid")") + layer))
                  .map,
              5, 2),
      ElementsAre("............", "../.#...=..."));
  const LoadedMap moved = load(
      floored_map_with(tileset_element(10, R"(<tileoffset x="10" y="-13"/>)" + tiles) + layer));
  EXPECT_THAT(rows_of(moved.map, 5, 2), ElementsAre(".../.#...=..", "............"));
  EXPECT_THAT(warnings_of(moved), ElementsAre(HasSubstr("offset")));
}

TEST_F(TiledGround, AnInfiniteMapGetsHeadroomOnlyWhereAJumpOrPadWouldHitItsTop) {
  const auto infinite = [&](const std::string& shapes) {
    return load(replaced(map_with(object_layer("solid", box(-10, 70, 130, 10) + shapes)),
                         "width=\"12\"", "infinite=\"1\" width=\"12\""));
  };
  const std::string walls = box(-10, -30, 10, 100) + box(110, -30, 10, 100);
  EXPECT_EQ(infinite("").origin.y, 7 - 14);
  EXPECT_EQ(infinite(walls).origin.y, -3);
  EXPECT_EQ(infinite(walls + box(-10, -30, 130, 10) + box(40, 0, 20, 10)).origin.y, -3);
  EXPECT_EQ(infinite(walls + box(40, -30, 20, 10)).origin.y, -3 - 14);
  EXPECT_EQ(infinite(walls + R"(<object type="jumppad" x="40" y="65" width="20" height="5">)" +
                     properties({"height=30"}) + "</object>")
                .origin.y,
            7 - 32);
}

TEST_F(TiledGround, ShapesAndTilesOfAbsurdSizeAreClippedOrRefused) {
  const std::string huge = object_layer("solid", shape("polygon", "-1e300,70 1e300,70 0,1e300"));
  EXPECT_EQ(rows_of(load(map_with(huge)).map, 7, 1).front(), "############");
  EXPECT_THAT(refusal(replaced(map_with(huge), "width=\"12\"", "infinite=\"1\" width=\"12\"")),
              HasSubstr("limit"));
  std::string layers;
  for (int i = 0; i < 5000; ++i) layers += "<imagelayer/>";
  EXPECT_THAT(refusal(map_with(layers)), HasSubstr("limit of 4096 layers"));
  EXPECT_THAT(
      refusal(map_with(tileset_element(1'000'000'000, "") + tile_layer(R"(name="solid")", {"5"}))),
      HasSubstr("limit"));
}

}  // namespace
}  // namespace rb
