// Maps as Tiled saves them and as a server sends them, and their art.
#include "game/art/bundle.h"
#include "game/map/codec.h"
#include "game/map/load.h"
#include "game/world/world.h"
#include "tests/fuzz/feeding.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/paths.h"

namespace rb::fuzz {
namespace {

void play_on(const Map& map) {
  if (map.width * map.height > 50 * 50) return;
  World world(std::make_shared<const Terrain>(map), {}, 1);
  world.apply({Command::Kind::join, 0});
  const Input input{button::right | button::hook | button::fire, {450}};
  for (int tick = 0; tick < 10; ++tick) world.tick({&input, 1});
}

}  // namespace

Parser map_file() {
  return {
      {R"(<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16" infinite="0">
<tileset firstgid="1" objectalignment="top"><tile id="0" type="solid"/><tile id="1" class="slope"/></tileset>
<layer name="lava" width="2" height="2"><data encoding="csv">0,2,1,1</data></layer><group offsetx="1"><objectgroup>
<object id="1" type="spawn" x="8" y="16"><point/></object><object type="switch" name="s" gid="1" width="4" height="4" rotation="0"/>
<object type="mover" width="9" height="9"><polygon points="0,0 9,9"/><properties><property name="dx" value="1"/>
<property name="period" value="2"/><property name="phase" value="0.5"/></properties></object></objectgroup></group></map>)",
       R"({"type":"map","infinite":true,"tilewidth":8,"tileheight":8,"tilesets":[{"firstgid":1,"tiles":[{"id":0,"type":"ice"}]}],
"layers":[{"type":"tilelayer","encoding":"base64","compression":"","chunks":[{"x":-1,"y":0,"width":1,"height":1,"data":"AQAAAA=="}]},
{"type":"objectgroup","objects":[{"type":"start","x":0,"y":0},{"type":"door","width":8,"height":8,
"properties":[{"name":"open","value":1},{"name":"period","value":2}]}]}]})"},
      [](ByteSpan bytes) { play_on(load_map(as_file(as_text(bytes)).string()).map); }};
}

Parser tiled_project() {
  const Path map = as_file(
      R"(<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8" infinite="0">
<objectgroup name="solid"><object y="24" width="32" height="8"/></objectgroup><objectgroup>
<object type="spawn" x="8" y="16"/><object type="door" x="16" width="8" height="8"/><object type="weapon" x="8" y="8">
<properties><property name="kind" type="int" propertytype="Kind" value="1"/></properties></object></objectgroup></map>)",
      "project/map.tmx");
  return {{R"({"objectTypesFile":"","propertyTypes":[
{"name":"Kind","type":"enum","storageType":"int","values":["shotgun","rocket"],"valuesAsFlags":false},
{"name":"door","type":"class","members":[{"name":"open","type":"float","value":1},
{"name":"period","type":"int","value":3},{"name":"team","type":"string","propertyType":"Kind","value":"red"}]}]})"},
          [map](ByteSpan bytes) {
            as_file(as_text(bytes), "project/a.tiled-project");
            load_map(map.string());
          }};
}

Parser map_download() {
  std::vector<std::string> names{"ferry", "switch-door", "jumppad", "timed-hazard"};
  for (const char* file :
       {"fixtures/teleporter.tmx", "cases/mover-path.tmx", "cases/rotated-hazard.tmx"}) {
    names.push_back(test::source_folder() / "tests" / file);
  }
  // The first byte is the map's format, and the rest is what its compressed frame holds.
  Parser parser;
  for (const std::string& name : names) {
    const Envelope envelope(encode_map(load_map(name).map));
    parser.seeds.push_back(envelope.head + envelope.content);
  }
  parser.feed = [](ByteSpan bytes) {
    if (bytes.empty()) return;
    play_on(decode_map(as_bytes(char(bytes[0]) + stored_frame(bytes.subspan(1)))));
  };
  return parser;
}

Parser art_bundle() {
  const Envelope envelope(
      art::encode_bundle({.background = art::Rgba{1, 2, 3, 255},
                          .pictures = {{1, 1, {1, 2, 3, 4}}, {2, 1, Bytes(8, 255)}},
                          .animations = {{{0, 100}, {1, 50}}},
                          .sprites = {{0, {{{0, 0}, {1, 0}, {0, 1}}}}},
                          .layers = {{.repeat = {1, 0}, .placements = {{0, -3, 4}, {0, 5, 5}}}}}));
  return {{envelope.content}, [envelope](ByteSpan bytes) {
            const art::MapArt decoded = art::decode_bundle(as_bytes(envelope.around(bytes)));
            for (const art::Layer& layer : decoded.layers) {
              for (const art::Placement& placement : layer.placements) {
                const art::Sprite& sprite = decoded.sprites.at(placement.sprite);
                const art::Picture& picture = decoded.pictures.at(
                    art::picture_at(decoded.animations.at(sprite.animation), 1));
                require(!picture.rgba.empty(), "a picture has pixels");
              }
            }
          }};
}

}  // namespace rb::fuzz
