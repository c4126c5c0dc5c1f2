#include "game/protocol/replay_writer.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <utility>

#include "engine/core/compress.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/codec.h"
#include "game/protocol/event_codec.h"
#include "game/protocol/snapshot.h"
#include "game/protocol/snapshot_delta.h"

namespace rb::protocol {
namespace {

/// What a crash can lose, and the distance between the places that seeking starts from.
constexpr int chunk_ticks = to_ticks(2);

}  // namespace

Path new_replay_path(const Path& folder, std::string_view map_title) {
  std::string title = keyword(map_title.substr(0, 32));
  std::ranges::replace_if(title, [](unsigned char c) { return std::isalnum(c) == 0; }, '-');
  const std::string stem =
      fmt::format("{:%Y-%m-%d-%H%M%S}-{}", fmt::localtime(std::time(nullptr)), title);
  std::error_code ignored;
  Path path = folder / fmt::format("{}{}", stem, replay_extension);
  for (int number = 2; std::filesystem::exists(path, ignored); ++number) {
    path = folder / fmt::format("{}-{}{}", stem, number, replay_extension);
  }
  return path;
}

ReplayWriter::ReplayWriter(const Path& path, const World& world, std::uint64_t seed)
    : ReplayWriter(path, world.terrain()->map(),
                   {.rules = world.rules(),
                    .verifiable = true,
                    .seed = seed,
                    .first_tick = world.state().tick()}) {}

ReplayWriter::ReplayWriter(const Path& path, const Map& map, const Rules& rules, Seat viewer,
                           Tick first_tick)
    : ReplayWriter(path, map, {.rules = rules, .viewer = viewer, .first_tick = first_tick}) {}

ReplayWriter::ReplayWriter(Path path, const Map& map, ReplayHeader header)
    : path_(std::move(path)),
      map_(map),
      viewer_(header.viewer),
      base_(map, newest_version),
      chunk_began_(header.first_tick),
      snapshot_tick_(header.first_tick),
      tick_(header.first_tick) {
  header.recorded_at = std::time(nullptr);
  header.tuning = tuning_fingerprint();
  header.rules_version = rules_version;
  header.map = encode_map(map);
  BitWriter bits;
  fields(Wire{bits, newest_version}, header);
  const Bytes packed = compress(bits.written());
  ByteWriter start;
  start.put_bytes(as_bytes(replay_magic));
  start.put(std::uint32_t{newest_version}, std::uint64_t(packed.size()), tick_, std::uint64_t{0});
  start.put_bytes(packed);
  write_file(path_, as_text(start.bytes()));
  if (!file_.emplace(path_, OpenFile::Access::append).is_open()) fail();
  file_->seek(std::ssize(start.bytes()));
}

ReplayWriter::~ReplayWriter() {
  try {
    finish();
  } catch (const Error&) {
    file_.reset();
  }
}

void ReplayWriter::begin(Entry entry) { wire().field(1, entry_codes, entry); }

void ReplayWriter::record(const World& world, std::span<const Command> commands,
                          std::span<const Input> inputs) {
  hash_ = state_hash(world.state());
  TickRecord tick_record{
      {commands.begin(), commands.end()}, {inputs.begin(), inputs.end()}, std::uint32_t(hash_)};
  tick_record.walker_inputs.assign(world.walker_inputs().begin(), world.walker_inputs().end());
  begin(Entry::tick);
  tick_fields(wire(), tick_record, inputs_before_);
  record(world.state(), world.events());
}

void ReplayWriter::record(const WorldState& state, std::span<const Event> events) {
  tick_ = state.tick();
  unwritten_ = pack(state, map_, newest_version);
  events_.insert(events_.end(), events.begin(), events.end());
  if (tick_ - snapshot_tick_ < ticks_per_snapshot) return;
  write_snapshot();
  if (tick_ - chunk_began_ >= chunk_ticks) write_chunk();
}

void ReplayWriter::add_chat(ChatLine line) {
  begin(Entry::chat);
  fields(wire(), line);
}

void ReplayWriter::write_snapshot() {
  if (!unwritten_) return;
  begin(Entry::snapshot);
  Tick step = tick_ - std::exchange(snapshot_tick_, tick_);
  wire().field(1, snapshot_step, step);
  for (const Event& event : events_) {
    chunk_.bits(1, 1);
    write_event(chunk_, event, {map_, newest_version, tick_, viewer_});
  }
  chunk_.bits(0, 1);
  write_delta(chunk_, base_, *unwritten_, SIZE_MAX);
  write_walkers(chunk_, base_.walkers(), unwritten_->walkers());
  base_ = *std::exchange(unwritten_, std::nullopt);
  events_.clear();
}

void ReplayWriter::write_chunk() {
  if (chunk_.size_in_bits() == 0) return;
  begin(Entry::end);
  const Bytes packed = compress(std::exchange(chunk_, {}).written());
  base_ = SnapshotState(map_, newest_version);
  inputs_before_ = {};
  chunk_began_ = tick_;
  write({packed.size(), tick_, hash_}, packed);
}

void ReplayWriter::write(const ChunkHead& head, ByteSpan bytes) {
  std::string chunk(reinterpret_cast<const char*>(&head), sizeof head);
  chunk += as_text(bytes);
  if (!file_ || !file_->write_all(chunk)) fail();
}

void ReplayWriter::fail() {
  const std::error_code cause = last_file_error();
  file_.reset();
  fail_on_file(path_, "write it", cause);
}

void ReplayWriter::finish() {
  if (!file_) return;
  write_snapshot();
  write_chunk();
  write({0, tick_, hash_}, {});
  file_.reset();
}

}  // namespace rb::protocol
