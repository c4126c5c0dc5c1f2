// The binary files that the game stores. Their maps are tiny, so that an input is quick to try.
#include "bots/nav/crawler.h"
#include "bots/nav/graph_codec.h"
#include "bots/nav/learn/move_learner.h"
#include "engine/core/compress.h"
#include "game/client/replay_player.h"
#include "game/map/codec.h"
#include "game/protocol/replay_writer.h"
#include "game/world/race_run.h"
#include "tests/fuzz/feeding.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/drawn_map.h"
#include "tools/libraries/travel/trip.h"

namespace rb::fuzz {
namespace {

/// A gap and a door, so that its graph has programs and gates.
std::shared_ptr<const Terrain> gap_course() {
  Map map = test::drawn_map({"#########", "#.......#", "#.......#", "#S.....G#", "###~~####"});
  map.doors.push_back({.box = {{5, 1}, {6, 4}}, .open_ticks = 50, .cycle = {.period = 60}});
  return std::make_shared<const Terrain>(std::move(map));
}

std::string tiny_replay() {
  World world(std::make_shared<const Terrain>(test::drawn_map({"......", "s.h..s", "######"})), {},
              1);
  const Path path = as_file("", "seed.rbr");
  protocol::ReplayWriter writer(path, world, 1);
  std::vector<Command> commands{{Command::Kind::join, 0}, {Command::Kind::join, 1}};
  const std::vector<Input> inputs(2, {button::fire | button::hook | button::right});
  for (int tick = 0; tick < 4; ++tick) {
    for (const Command& command : commands) world.apply(command);
    world.tick(inputs);
    writer.record(world, std::exchange(commands, {}), inputs);
    if (tick == 1) writer.add_chat({.text = "hi"});
  }
  writer.finish();
  return read_file(path, most_bytes);
}

}  // namespace

Parser nav_cache() {
  const auto terrain = gap_course();
  const Envelope envelope(nav::encode_graph(*nav::crawl(*terrain).graph, terrain->map()));
  return {{envelope.content}, [=](ByteSpan bytes) {
            const auto graph = std::make_shared<const nav::Graph>(
                nav::decode_graph(as_bytes(envelope.around(bytes)), *terrain));
            tool::Trip(
                terrain, graph,
                {.from = *terrain->map().start, .goal = {*terrain->map().goal}, .most_ticks = 12})
                .finish();
          }};
}

Parser learned_moves() {
  const auto terrain = gap_course();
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

Parser replay() {
  const std::string sample = tiny_replay();
  const std::size_t version_at = 4;
  const std::size_t after_version = 8;
  ByteReader in(as_bytes(sample).subspan(after_version));
  const auto next_chunk = [&] {
    protocol::ChunkHead head;
    std::memcpy(&head, in.get_bytes(sizeof head).data(), sizeof head);
    return std::pair(head, std::string(as_text(decompress(in.get_bytes(head.bytes), most_bytes))));
  };
  const std::array chunks{next_chunk(), next_chunk()};
  // The first byte says what the rest stands for: the header, the first chunk, or the whole file.
  // Its top bit asks for version 1.
  return {{'0' + chunks[0].second, '1' + chunks[1].second, '2' + sample}, [=](ByteSpan bytes) {
            if (bytes.empty()) return;
            const std::size_t part = bytes[0] % 3;
            std::string file = sample.substr(0, after_version);
            if (bytes[0] >= 128) file[version_at] = 1;
            for (std::size_t i = 0; i < chunks.size(); ++i) {
              const std::string packed =
                  stored_frame(i == part ? bytes.subspan(1) : as_bytes(chunks[i].second));
              ByteWriter out;
              out.put(std::uint64_t(packed.size()), chunks[i].first.last_tick,
                      chunks[i].first.state_hash);
              file.append(as_text(out.bytes())).append(packed);
            }
            const Path path = as_file(part == 2 ? as_text(bytes.subspan(1)) : file);
            if (bytes.size() % 2 == 0) {
              client::ReplayPlayer player(path);
              for (int frame = 0; frame < 2; ++frame) player.update(2 * tick_seconds);
            } else {
              protocol::ReplayReader reader(path);
              protocol::first_difference(reader);
            }
          }};
}

Parser best_run() {
  const auto terrain = std::make_shared<const Terrain>(test::drawn_map({"....", "S.G.", "####"}));
  RaceRun run{map_hash(terrain->map())};
  const Parser verifier{{}, [&](ByteSpan) { verify_run(terrain, run); }};
  while (!accepts(verifier, {})) {
    require(run.inputs.size() < ticks_per_second, "running right reaches the goal");
    run.inputs.push_back({button::right});
  }
  const Envelope envelope(encode_run(run));
  return {{envelope.content}, [=](ByteSpan bytes) {
            const RaceRun read = decode_run(as_bytes(envelope.around(bytes)));
            if (read.inputs.size() < ticks_per_second) verify_run(terrain, read);
          }};
}

}  // namespace rb::fuzz
