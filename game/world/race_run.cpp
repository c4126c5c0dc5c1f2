#include "game/world/race_run.h"

#include <fmt/core.h>

#include "engine/core/compress.h"
#include "engine/core/error.h"
#include "game/map/codec.h"
#include "game/world/race.h"
#include "game/world/world.h"

namespace rb {
namespace {

// A file is these letters, a byte for the format, and one Zstandard frame with a checksum. That
// holds the map's hash, the number of ticks, every tick's buttons, and every tick's aim.
constexpr std::string_view run_magic = "RBRUN";
constexpr std::uint8_t run_format = 1;
/// The news of a finish may come this long after it.
constexpr std::size_t late_finish_ticks = to_ticks(10);

}  // namespace

VerifiedRun verify_run(const std::shared_ptr<const Terrain>& terrain, const RaceRun& run) {
  const Map& map = terrain->map();
  if (run.map_hash != map_hash(map)) throw Error("the run was made on another version of the map");
  World world(terrain, {.mode = Mode::race}, 0);
  world.apply({Command::Kind::join, 0});
  const WorldState& state = world.state();
  const Racer& racer = state.racers.at(0);

  VerifiedRun verified{.frames = {state.players[0]}};
  for (const Input& input : run.inputs) {
    if (racer.stage == RunStage::finished) throw Error("the run goes on after the goal");
    world.tick({&input, 1});
    if (racer.stage == RunStage::ready) {
      throw Error(fmt::format("the run is back at the start after {} seconds",
                              race_time_text(int(state.tick()))));
    }
    verified.frames.push_back(state.players[0]);
  }
  if (racer.stage != RunStage::finished) throw Error("the run does not reach the goal");
  verified.ticks = racer.last_ticks;
  verified.splits.assign(racer.splits.begin(), racer.splits.begin() + map.checkpoints.size());
  verified.deaths = state.players[0].score.deaths;
  return verified;
}

Bytes encode_run(const RaceRun& run) {
  ByteWriter body;
  body.put(run.map_hash, std::uint32_t(run.inputs.size()));
  for (const Input& input : run.inputs) body.put(input.buttons);
  for (const Input& input : run.inputs) body.put(input.aim.tenths);
  ByteWriter file;
  file.put_bytes(as_bytes(run_magic));
  file.put(run_format);
  file.put_bytes(compress(body.bytes()));
  return file.bytes();
}

RaceRun decode_run(ByteSpan bytes) try {
  if (!as_text(bytes).starts_with(run_magic)) throw Error("it is not a run's file");
  ByteReader file(bytes.subspan(run_magic.size()));
  if (const int format = file.get<std::uint8_t>(); format != run_format) {
    throw Error(fmt::format("it is in format {}, and this program reads {}", format, run_format));
  }
  const Bytes body = decompress(file.get_bytes(file.remaining()), max_run_file_bytes);
  ByteReader in(body);
  RaceRun run{in.get<std::uint64_t>()};
  run.inputs.resize(in.get_count(max_run_ticks));
  for (Input& input : run.inputs) input.buttons = in.get<Buttons>();
  for (Input& input : run.inputs) {
    input.aim.tenths = in.get<std::uint16_t>();
    if (input.aim.tenths >= Aim::steps) throw Error("an aim is out of range");
  }
  if (in.remaining() > 0) throw Error("data follows its end");
  return run;
} catch (const Error& error) {
  throw Error(fmt::format("the run cannot be read: {}", error.what()));
}

void RunRecorder::add(Tick tick, Input input) {
  const Tick index = tick - first_tick_;
  if (index < 0 || index > std::ssize(inputs_)) {
    inputs_.clear();
    first_tick_ = tick;
  }
  inputs_.resize(tick - first_tick_);
  inputs_.push_back({input.buttons, input.aim});
  if (inputs_.size() > max_run_ticks + late_finish_ticks) {
    inputs_.pop_front();
    ++first_tick_;
  }
}

std::optional<RaceRun> RunRecorder::run_ended_by(const Event& finish, const Map& map) const {
  const Tick end = finish.tick - first_tick_;
  const Tick begin = end - finish.amount;
  if (begin < 0 || begin >= end || end > std::ssize(inputs_)) return {};
  return RaceRun{map_hash(map), {inputs_.begin() + begin, inputs_.begin() + end}};
}

}  // namespace rb
