// A checksum would stop nearly every mutation, so compressed formats are fed from the inside.
#include <fstream>

#include "bots/brain/roster.h"
#include "bots/nav/crawler.h"
#include "bots/nav/graph_codec.h"
#include "bots/nav/learn/move_learner.h"
#include "engine/core/compress.h"
#include "game/art/bundle.h"
#include "game/client/replay_player.h"
#include "game/map/codec.h"
#include "game/map/load.h"
#include "game/movement/inputs_file.h"
#include "game/protocol/replay_writer.h"
#include "server/host/bans.h"
#include "server/host/config.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/paths.h"
#include "tools/libraries/travel/trip.h"

namespace rb::fuzz {
namespace {

constexpr std::size_t most_bytes = 1 << 24;

/// A file that is a head and then one compressed frame.
struct Envelope {
  explicit Envelope(ByteSpan sample)
      : head(as_text(sample).substr(0, as_text(sample).find("\x28\xB5\x2F\xFD"))),
        content(as_text(decompress(sample.subspan(head.size()), most_bytes))) {}
  std::string around(ByteSpan bytes) const {
    return head + std::string(as_text(compress(bytes, 1)));
  }

  std::string head;
  std::string content;
};

/// Quicker than write_file, which waits for the disk.
Path as_file(std::string_view content) {
  static const test::ScratchFolder folder;
  Path path = folder.path() / "input";
  std::ofstream(path, std::ios::binary) << content;
  return path;
}

std::string shipped(const char* name) {
  return read_file(test::source_folder() / name, most_bytes);
}

void play_on(const Map& map) {
  if (map.width * map.height > 100 * 100) return;
  World world(std::make_shared<const Terrain>(map), {}, 1);
  world.apply({Command::Kind::join, 0});
  const Input input{button::right | button::hook | button::fire, {450}};
  for (int tick = 0; tick < 30; ++tick) world.tick({&input, 1});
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

Parser map_download() {
  std::vector<std::string> names{"ferry", "switch-door", "jumppad", "timed-hazard", "shrine"};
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
    Bytes encoded = compress(bytes.subspan(1), 1);
    encoded.insert(encoded.begin(), bytes[0]);
    play_on(decode_map(encoded));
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
                if (picture.rgba.empty()) throw std::logic_error("an empty picture was accepted");
              }
            }
          }};
}

Parser nav_cache() {
  const auto terrain = std::make_shared<const Terrain>(load_map("ferry").map);
  const Envelope envelope(nav::encode_graph(*nav::crawl(*terrain).graph, terrain->map()));
  return {{envelope.content}, [=](ByteSpan bytes) {
            const auto graph = std::make_shared<const nav::Graph>(
                nav::decode_graph(as_bytes(envelope.around(bytes)), *terrain));
            tool::Trip(
                terrain, graph,
                {.from = *terrain->map().start, .goal = {*terrain->map().goal}, .most_ticks = 90})
                .finish();
          }};
}

Parser learned_moves() {
  const auto terrain = std::make_shared<const Terrain>(load_map("ferry").map);
  const std::vector<nav::LearnedMove> learned_moves{
      {*terrain->map().start,
       0,
       5,
       {{button::right | button::jump, {}, 30}, {button::hook, {600}, 20}}}};
  const Envelope envelope(nav::encode_learned_moves(learned_moves));
  return {{envelope.content}, [=, graph = nav::crawl(*terrain).graph](ByteSpan bytes) {
            const std::vector<nav::LearnedMove> read =
                nav::decode_learned_moves(as_bytes(envelope.around(bytes)));
            nav::MoveLearner learner(*terrain, graph);
            for (const nav::LearnedMove& learned_move : read) learner.consider(learned_move);
          }};
}

Parser inputs_file() {
  return {{"30 right+jump 45\r\n2 - 180.5 # wait\n1 weapon3+fire -90\n"}, [](ByteSpan bytes) {
            const std::vector<Input> inputs = parse_inputs(as_text(bytes));
            if (inputs.size() < 1000 && parse_inputs(format_inputs(inputs)) != inputs) std::abort();
          }};
}

Parser replay() {
  const std::string sample = shipped("tests/fixtures/replay-1.rbr");
  const std::size_t after_version = 8;
  ByteReader in(as_bytes(sample).subspan(after_version));
  const auto next_chunk = [&] {
    protocol::ChunkHead head;
    std::memcpy(&head, in.get_bytes(sizeof head).data(), sizeof head);
    return std::pair(head, std::string(as_text(decompress(in.get_bytes(head.bytes), most_bytes))));
  };
  const std::array chunks{next_chunk(), next_chunk()};
  // The first byte says what the rest stands for: the header, the first chunk, or the whole file.
  return {{'0' + chunks[0].second, '1' + chunks[1].second, '2' + sample.substr(0, 5000)},
          [=](ByteSpan bytes) {
            if (bytes.empty()) return;
            const std::size_t part = bytes[0] % 3;
            std::string file = sample.substr(0, after_version);
            for (std::size_t i = 0; i < chunks.size(); ++i) {
              const Bytes packed =
                  compress(i == part ? bytes.subspan(1) : as_bytes(chunks[i].second), 1);
              ByteWriter out;
              out.put(std::uint64_t(packed.size()), chunks[i].first.last_tick,
                      chunks[i].first.state_hash);
              file.append(as_text(out.bytes())).append(as_text(packed));
            }
            const Path path = as_file(part == 2 ? as_text(bytes.subspan(1)) : file);
            client::ReplayPlayer player(path);
            for (int frame = 0; frame < 8; ++frame) player.update(0.3);
            protocol::ReplayReader reader(path);
            protocol::first_difference(reader);
          }};
}

Parser config() {
  return {{'0' + shipped("tools/deploy/server.toml"), '1' + shipped("assets/bots/coward.toml"),
           '2' + shipped("assets/bots/utility/curves.toml"),
           "3[[ban]]\naddress = '192.0.2.7'\nuntil = 5\nname = 'a'\n"},
          [](ByteSpan bytes) {
            if (bytes.empty()) return;
            const Path path = as_file(as_text(bytes.subspan(1)));
            if (bytes[0] % 4 == 0) server::read_config(path);
            if (bytes[0] % 4 == 1) brain::read_character(path);
            if (bytes[0] % 4 == 2) brain::read_curves(path);
            if (bytes[0] % 4 == 3) server::Bans(path, server::Log([](auto, auto&) {})).current(1);
          }};
}

}  // namespace rb::fuzz
