#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/map/codec.h"
#include "game/map/load.h"
#include "tests/game/map/tiled_fixture.h"

namespace rb {
namespace {

using test::replaced;
using test::Tiled;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

const std::string tileset =
    R"(<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="9" columns="0">
<tile id="0" type="solid"/><tile id="1" type="slope"/><tile id="8" type="weapon">
<properties><property name="kind" value="rocket"/></properties></tile></tileset>)";
const std::string data = R"(<data encoding="csv">0,0,0,0, 0,0,0,0, 0,0,0,2, 1,1,1,1</data>)";
const std::string spawn = R"(<object id="1" type="spawn" x="24" y="48"><point/></object>)";

/// Four tiles square, with a floor, a slope and a spawn.
std::string small_map(std::string_view objects = "") {
  return fmt::format(
      R"(<map version="1.8" orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
{}<layer name="ground" width="4" height="4">{}</layer><objectgroup>{}{}</objectgroup></map>)",
      tileset, data, spawn, objects);
}

std::string machine(std::string_view kind,
                    std::initializer_list<std::pair<const char*, const char*>> properties) {
  std::string text =
      fmt::format(R"(<object type="{}" x="32" y="0" width="16" height="16"><properties>)", kind);
  for (const auto& [name, value] : properties)
    text += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
  return text + "</properties></object>";
}

TEST_F(Tiled, EveryArenaHashesAlikeAsTiledExportsIt) {
  for (const std::string& name : stock_maps()) {
    const LoadedMap arena = load_map(name);
    EXPECT_THAT(arena.warnings, testing::IsEmpty()) << name;
    EXPECT_EQ(load_map(exported(arena.path, "a.json")).map, arena.map) << name;
    EXPECT_EQ(map_hash(load_map(exported(arena.path, "a.tmx", {"--embed-tilesets"})).map),
              map_hash(arena.map))
        << name;
  }
}

TEST_F(Tiled, EveryFormOfLayerDataGivesOneMap) {
  const Map wanted = load(small_map()).map;
  std::string elements = "<data>";
  for (const char id : std::string_view("0000000000021111"))
    elements += id == '0' ? "<tile/>" : fmt::format(R"(<tile gid="{}"/>)", id);
  for (
      const std::string& form : std::vector<std::string>{
          elements + "</data>",
          R"(<data encoding="base64">AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAQAAAAEAAAABAAAAAQAAAA==</data>)",
          R"(<data encoding="base64" compression="zlib">eJxjYCAeMAExIxoGAACQAAc=</data>)",
          R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NgIB4wATEjGgYAv6+Y/kAAAAA=</data>)",
          R"(<data encoding="base64" compression="zstd">KLUv/SBAAQIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAQAAAAEAAAABAAAAAQAAAA==</data>)"}) {
    const LoadedMap loaded = load(replaced(small_map(), data, form));
    EXPECT_EQ(loaded.map, wanted) << form;
    if (form.find("zstd") != std::string::npos) continue;  // Debian's Tiled is built without it.
    EXPECT_EQ(load_map(exported(loaded.path, "form.json")).map, wanted) << form;
  }
}

TEST_F(Tiled, ChunksAtNegativePlacesAndGroupOffsetsGiveTheSameMap) {
  std::string text = replaced(small_map(), "width=\"4\"", R"(infinite="1" width="99")");
  text = replaced(
      text, data,
      R"(<data encoding="csv"><chunk x="-16" y="-14" width="4" height="2">0,0,0,2,1,1,1,1</chunk></data>)");
  text = replaced(
      text, "<objectgroup>",
      R"(<group offsetx="-200" visible="0"><group offsetx="-56" offsety="-256"><objectgroup>)");
  text = replaced(text, "</objectgroup>", "</objectgroup></group></group>");
  const LoadedMap loaded = load(text);
  EXPECT_EQ(loaded.origin, (Vec2{-16, -28}));
  EXPECT_EQ(loaded.map.spawns.at(0).position, (Vec2{1.5F, 15}));
  EXPECT_EQ(loaded.map.tile(3, 14), Tile::slope_bottom_right);
}

TEST_F(Tiled, FlipsTurnASlope) {
  const Map map =
      load(replaced(small_map(), "0,0,0,0,", "2147483650,1073741826,3221225474,536870914,")).map;
  EXPECT_THAT(std::vector(map.tiles.begin(), map.tiles.begin() + 4),
              testing::ElementsAre(Tile::slope_bottom_left, Tile::slope_top_right,
                                   Tile::slope_top_left, Tile::slope_bottom_right));
}

TEST_F(Tiled, ClassesMayBeSpelledLooselyOrComeFromTheLayer) {
  const Map wanted = load(small_map()).map;
  EXPECT_EQ(load(replaced(small_map(), R"(type="spawn")", R"(class=" Spawn ")")).map, wanted);
  EXPECT_EQ(load(replaced(replaced(small_map(), R"( type="solid")", ""), "ground", "SOLID")).map,
            wanted);
}

TEST_F(Tiled, TileObjectsAndTemplatesInheritClassAndProperties) {
  const std::vector<Pickup> wanted{{{2.5F, 3}, PickupKind::rocket}};
  EXPECT_EQ(load(small_map(R"(<object gid="2147483657" x="32" y="48" width="16" height="16"/>)"))
                .map.pickups,
            wanted);
  folder.write("kit/set.tsx", tileset);
  folder.write(
      "kit/gun.tx",
      R"(<template><tileset firstgid="5" source="set.tsx"/><object gid="13" width="16" height="16"/></template>)");
  EXPECT_EQ(load(small_map(R"(<object template="kit/gun.tx" x="32" y="48"/>)")).map.pickups,
            wanted);
}

TEST_F(Tiled, JsonFromBeforeVersion1Point2GivesTheSameMap) {
  const LoadedMap old = load(
      R"({"orientation": "orthogonal", "width": 4, "height": 4, "tilewidth": 16, "tileheight": 16,
"tilesets": [{"firstgid": 1, "tiles": {"0": {"type": "solid"}, "1": {"type": "slope"}}}],
"layers": [{"type": "tilelayer", "data": [0,0,0,0, 0,0,0,0, 0,0,0,2, 1,1,1,1]},
{"type": "objectgroup", "objects": [{"type": "spawn", "x": 24, "y": 48},
{"type": "jumppad", "x": 32, "y": 0, "width": 16, "height": 16, "properties": {"height": 3}}]}]})");
  EXPECT_EQ(old.map, load(small_map(machine("jumppad", {{"height", "3"}}))).map);
}

TEST_F(Tiled, ProblemsAreNamedWithTheirPlace) {
  EXPECT_THAT(warnings(small_map(R"(<object type="health" x="62" y="46"/>)")),
              Contains("at 3.875, 2.875: the health is inside ground"));
  EXPECT_THAT(warnings(small_map(R"(<object type="health" x="50" y="38"/>)")), testing::IsEmpty());
  EXPECT_THAT(warnings(small_map(R"(<object type="spawn" x="8" y="60"/>)")),
              Contains("at 0.5, 3.75: the spawn is inside ground"));
  EXPECT_THAT(warnings(small_map(R"(<object type="helth" x="16" y="32"/>)")),
              Contains(AllOf(HasSubstr("at 1, 2"), HasSubstr("\"health\""))));
  EXPECT_THAT(warnings(small_map(machine("door", {{"switch", "lever"}, {"open", "2"}}))),
              Contains(AllOf(HasSubstr("at 2, 0"), HasSubstr("\"lever\" is missing"))));
}

TEST_F(Tiled, FaultyFilesAreRefusedWithTheirNameAndCause) {
  const std::string good = small_map();
  std::string nested;
  for (int i = 0; i < 100'000; ++i) nested.append("<group>");
  for (int i = 0; i < 100'000; ++i) nested.append("</group>");
  const std::vector<std::pair<std::string, std::string>> cases{
      {good.substr(0, 300), "truncated"},
      {R"({"type": "map", "layers": [)", "truncated"},
      {"", "empty"},
      {replaced(good, "1,1,1,1", "1,1"), "wrong data length"},
      {replaced(good, "orthogonal", "isometric"), "orthogonal"},
      {replaced(good, tileset, R"(<tileset firstgid="1" source="gone.tsx"/>)"),
       "gone.tsx is missing"},
      {replaced(good, spawn, ""), "no spawn"},
      {replaced(good, "\"spawn\"", "\"spwan\""), "did you mean \"spawn\""},
      {R"({"name": "a list"})", "not a Tiled map"},
      {tileset, "not a Tiled map"},
      {replaced(good, "1,1,1,1", "1,1,1,x"), "not a tile id"},
      {replaced(good, data, R"(<data encoding="base64" compression="lzma">AAAA</data>)"),
       "unknown compression"},
      {replaced(good, data, R"(<data encoding="base64">A*AA</data>)"), "damaged"},
      {small_map(R"(<object><polygon points="0,0 1;1"/></object>)"), "not two numbers"},
      {small_map(machine("hazard", {{"on", "1"}, {"period", "0"}})), "period"},
      {small_map(machine("mover", {{"dx", "1"}, {"period", "-2"}})), "period"},
      {small_map(machine("door", {{"open", "1"}, {"period", "soon"}})), "not a number"},
      {replaced(good, "width=\"4\"", "width=\"1025\""), "limit"},
      {replaced(
           good, data,
           R"(<data encoding="base64" compression="zlib">eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB</data>)"),
       "size limit"},
      {replaced(good, "<objectgroup>", nested + "<objectgroup>"), "nested"}};
  for (const auto& [text, cause] : cases)
    EXPECT_THAT(refusal(text), AllOf(HasSubstr("map.tmx"), HasSubstr(cause)));
}

}  // namespace
}  // namespace rb
