// Machines, their links, and what objects inherit from a Tiled project.
#include "game/map/codec.h"
#include "game/map/machinery.h"
#include "tests/game/map/tiled_fixture.h"

namespace rb {
namespace {

using namespace test;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using TiledObjects = Tiled;

/// Two tiles by one, at 4, 2.
std::string thing(std::string_view kind, std::initializer_list<std::string_view> pairs,
                  std::string_view more = "") {
  return fmt::format(R"(<object type="{}" x="40" y="20" width="20" height="10" {}>{}</object>)",
                     kind, more, properties(pairs));
}

std::string with_things(std::string_view objects) {
  return floored_map_with(object_layer("things", objects));
}

const std::string far_exit =
    R"(<object id="7" name="Far Side" type="exit" x="100" y="70"><point/></object>)";
const std::string rail =
    R"(<object id="8" name="rail" x="5" y="5"><polyline points="10,0 40,0 40,20"/></object>)";

TEST_F(TiledObjects, ATeleporterFindsItsExitByNameOrByReference) {
  for (const std::string_view link : {"to=far side", "to=#7", "to=7"}) {
    const LoadedMap loaded = load(with_things(thing("teleporter", {link}) + far_exit));
    EXPECT_THAT(loaded.map.teleporters, ElementsAre(Teleporter{{{4, 2}, {6, 3}}, {10, 7}})) << link;
    EXPECT_THAT(warnings_of(loaded), IsEmpty()) << link;
  }
}

TEST_F(TiledObjects, AMoverFollowsAPolylineOrPolygonFromWhereItIsDrawn) {
  const std::vector<Vec2> corners{{0, 0}, {3, 0}, {3, 2}};
  const LoadedMap open =
      load_both_ways(with_things(thing("mover", {"path=#8", "period=4"}) + rail));
  EXPECT_EQ(open.map.movers.at(0), (Mover{{{4, 2}, {6, 3}}, {}, {240}, {corners, false}}));
  EXPECT_THAT(warnings_of(open), IsEmpty());
  // A path is not ground, even on a solid layer.
  const Map round =
      load(floored_map_with(object_layer(
               "solid", thing("mover", {"path=Rail"}) + replaced(rail, "polyline", "polygon"))))
          .map;
  EXPECT_EQ(round.movers.at(0).path, MoverPath(corners, true));
  EXPECT_EQ(round.tiles, open.map.tiles);
}

TEST_F(TiledObjects, AStraightPathAndAnAlwaysOnHazardNeedOnlyFormat1) {
  const Map map = load(with_things(thing("mover", {"path=rail"}) + replaced(rail, "40,0 ", "") +
                                   thing("hazard", {}) + thing("hazard", {"on=0", "period=0"})))
                      .map;
  EXPECT_EQ(map.movers.at(0).travel, (Vec2{3, 2}));
  EXPECT_THAT(map.hazards, ElementsAre(Hazard{{{4, 2}, {6, 3}}, 1}, Hazard{{{4, 2}, {6, 3}}, 1}));
  EXPECT_EQ(map_format(map), 1);
}

TEST_F(TiledObjects, AHazardKillsInTheShapeThatIsDrawn) {
  const auto kills = [&](std::string_view drawn, Vec2 inside, Vec2 outside) {
    const LoadedMap loaded =
        load(with_things(fmt::format(R"(<object type="hazard" x="40" y="20" {}</object>)", drawn)));
    EXPECT_THAT(warnings_of(loaded), IsEmpty());
    const Hazard& hazard = loaded.map.hazards.at(0);
    return touches(hazard, {inside, inside}) && !touches(hazard, {outside, outside}) &&
           hazard.box.contains(outside);
  };
  EXPECT_TRUE(kills(R"(width="40" height="2" rotation="-30">)", {5.8F, 1.05F}, {5, 0.5F}));
  EXPECT_TRUE(kills(R"(><polygon points="0,20 20,20 10,0"/>)", {5, 3}, {4.2F, 2.5F}));
  EXPECT_TRUE(kills(R"(width="20" height="20"><ellipse/>)", {5, 2.1F}, {4.1F, 2.1F}));
  EXPECT_TRUE(kills(R"(><polyline points="0,0 20,20"/>)", {5, 3}, {5, 2.5F}));
  EXPECT_THAT(load(with_things(thing("hazard", {}, R"(rotation="90")"))).map.hazards,
              ElementsAre(Hazard{{{3, 2}, {4, 4}}, 1}));
}

TEST_F(TiledObjects, EachMistakeInAnObjectDrawsAWarningThatNamesIt) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {thing("teleporter", {}), "has no \"to\""},
      {thing("teleporter", {"to=far sied"}) + far_exit, "did you mean \"far side\""},
      {thing("teleporter", {"to=#99"}), "is no exit"},
      {thing("teleporter", {"to=far side"}) + far_exit + far_exit, "several exits"},
      {thing("teleporter", {"to=#7"}) + replaced(far_exit, "100", "900"), "its exit is outside"},
      {thing("teleporter", {"to=#7"}) + replaced(far_exit, "70", "79"),
       "the exit is inside ground"},
      {far_exit, "no teleporter"},
      {thing("mover", {"path=lost"}), "its path \"lost\" is missing"},
      {thing("mover", {"path=rail", "dx=2"}) + rail, "are ignored"},
      {thing("mover", {"path=rail"}) + rail + rail, "several paths"},
      {thing("mover", {}), "does not move"},
      {thing("mover", {"dx=1", "phase=1.5"}), "wraps around"},
      {thing("door", {}, R"(rotation="10")"), "not an upright rectangle"},
      {thing("door", {"switch=#0"}), "never opens"},
      {thing("door", {"open=9"}), "longer than its period"},
      {thing("door", {"switch=a", "open=0"}) + thing("switch", {}, R"(name="a")"), "shuts as soon"},
      {thing("switch", {}), "opens no door"},
      {thing("hazard", {"on=0", "period=1"}), "is never on"},
      {R"(<object type="hazard" x="40" y="20"><polygon points="0,0 10,10 20,0 10,20"/></object>)",
       "not convex"},
      {R"(<object type="hazard" x="40" y="20"/>)", "has no area"},
      {R"(<object type="hazard" x="0" y="60" width="9" height="9"/>)",
       "the spawn is inside a hazard"},
      {thing("jumppad", {"hieght=3"}), "did you mean \"height\""},
      {thing("weapon", {}), "so it is \"shotgun\""},
      {thing("weapon", {"kind=rokcet"}), "did you mean \"rocket\""},
      {thing("spawn", {"team=1"}), "needs its Tiled project"},
      {thing("flag", {"team=blue"}), "no red one"},
      {thing("flag", {"team=red"}) + thing("flag", {"team=red"}), "more than one red"},
      {thing("goal", {}) + thing("goal", {}), "not the only one"},
      {thing("player_spawn", {}), "did you mean \"spawn\""},
      {thing("", {}, R"(name="health")"), "is its name"},
      {R"(<object type="health" x="-40" y="20"/>)", "outside the map"}};
  for (const auto& [objects, words] : cases)
    EXPECT_THAT(warnings(with_things(objects)), Contains(HasSubstr(words)));
}

TEST_F(TiledObjects, AWarningThatHoldsInManyPlacesIsGivenOnceWithNoWildGuess) {
  std::string coins;
  for (int i = 0; i < 308; ++i)
    coins += fmt::format(R"(<object type="coin" x="{}" y="20"/>)", i % 12 * 10);
  EXPECT_THAT(warnings(with_things(coins)),
              ElementsAre("at 0, 2: an object is ignored: unknown class \"coin\" (also at 1, 2; 2, "
                          "2; 3, 2; and 304 more)"));
}

TEST_F(TiledObjects, EveryErrorIsListedAtOnce) {
  const std::string text = floored_map_with(
      R"(<tileset firstgid="5" source="gone.tsx"/>)" +
      replaced(tile_layer(R"(name="cut")", {}), "0,0,", "") +
      object_layer("things", thing("door", {"period=soon"}) + thing("hazard", {"on=1"}) +
                                 thing("jumppad", {"height=999"}) +
                                 thing("mover", {"dx=5", "period=0.1"}) +
                                 R"(<object template="gone.tx"/>)"));
  try {
    load(text);
    ADD_FAILURE() << "accepted";
  } catch (const MapError& error) {
    EXPECT_THAT(error.causes(),
                testing::UnorderedElementsAre(
                    HasSubstr("gone.tsx"), HasSubstr("gone.tx "), HasSubstr("data length"),
                    HasSubstr("\"soon\""), HasSubstr("\"period\" is missing"),
                    HasSubstr("its height"), HasSubstr("tiles a second")));
    EXPECT_THAT(error.causes(), testing::Each(HasSubstr("map.tmx: ")));
    EXPECT_THAT(error.what(), HasSubstr("and 6 more"));
  }
}

const std::string project = R"({"folders": ["."], "propertyTypes": [
  {"type": "enum", "name": "Gun", "storageType": "int", "values": ["Railgun", "Grenade"]},
  {"type": "enum", "name": "Side", "storageType": "int", "values": ["red", "x", "blue"], "valuesAsFlags": true},
  {"type": "class", "name": "Weapon", "members": [{"name": "kind", "type": "int", "propertyType": "Gun", "value": 1}]},
  {"type": "class", "name": "level", "members": [{"name": "theme", "type": "string", "value": "sky"}]},
  {"type": "class", "name": "jumppad", "members": [{"name": "height", "type": "float", "value": 3.5},
                                                   {"name": "push", "type": "float", "value": 2}]}]})";

TEST_F(TiledObjects, AProjectAboveTheMapGivesClassDefaultsAndTheNamesOfEnums) {
  const Path project_file = folder.write("game.tiled-project", project);
  const std::string blue_spawn = R"(<object type="spawn" x="90" y="70"><properties>
<property name="team" type="int" propertytype="Side" value="4"/></properties></object>)";
  const std::string text =
      replaced(with_things(thing("weapon", {}) + thing("jumppad", {"push=-1"}) + blue_spawn),
               "<map ", "<map class=\"Level\" ");
  const LoadedMap loaded = load_map(folder.write("levels/one/map.tmx", text).string());
  EXPECT_EQ(loaded.map.pickups.at(0).kind, PickupKind::grenade);
  EXPECT_EQ(loaded.map.jump_pads.at(0), (JumpPad{{{4, 2}, {6, 3}}, 3.5F, -1}));
  EXPECT_EQ(loaded.map.spawns.at(1).team, Team::blue);
  EXPECT_EQ(loaded.map.theme, "sky");
  EXPECT_THAT(loaded.files, Contains(project_file));
  EXPECT_THAT(warnings_of(loaded), IsEmpty());

  folder.write("game.tiled-project", replaced(project, "[\".\"]", "[\"other\"]"));
  EXPECT_EQ(load_map(loaded.path.string()).map.jump_pads.at(0).height, 10);
}

TEST_F(TiledObjects, AnOlderProjectGivesDefaultsThroughItsFileOfObjectTypes) {
  folder.write("game.tiled-project", R"({"objectTypesFile": "types"})");
  for (
      const char* types :
      {R"(<objecttypes><objecttype name="jumppad"><property name="height" type="float" default="7"/></objecttype></objecttypes>)",
       R"([{"name": "jumppad", "properties": [{"name": "height", "type": "float", "value": 7}]}])"}) {
    folder.write("types", types);
    EXPECT_EQ(load(with_things(thing("jumppad", {}))).map.jump_pads.at(0).height, 7) << types;
  }
}

TEST_F(TiledObjects, ABrokenOrDoubtfulProjectIsNamedAndStopsOnlyAMapThatNeedsItsDefaults) {
  folder.write("b.tiled-project", project.substr(0, 90));
  EXPECT_THAT(warnings(with_things("")),
              ElementsAre(AllOf(HasSubstr("b.tiled-project"), HasSubstr("truncated"))));
  EXPECT_THAT(refusal(with_things(thing("jumppad", {}))),
              AllOf(HasSubstr("no \"height\""), HasSubstr("b.tiled-project")));
  folder.write("a.tiled-project", project);
  EXPECT_THAT(warnings(with_things("")), ElementsAre(HasSubstr("\"a.tiled-project\" is used")));
}

}  // namespace
}  // namespace rb
