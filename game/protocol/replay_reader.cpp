#include "game/protocol/replay_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/compress.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/codec.h"
#include "game/protocol/event_codec.h"
#include "game/protocol/snapshot_delta.h"

namespace rb::protocol {
namespace {

/// Of snapshots, ticks or lines of chat: many times what a writer puts in a chunk.
constexpr std::size_t most_entries_per_chunk = 2048;

}  // namespace

ReplayReader::ReplayReader(const Path& path) : name_(clean_text(path.string())) {
  std::error_code fault;
  try {
    if (!std::filesystem::is_regular_file(path, fault)) {
      throw Error(fault ? fault.message() : "it is not a file");
    }
    file_.open(path, std::ios::binary);
    if (!file_) throw Error(std::strerror(errno));
    read_index();
  } catch (const Error& error) {
    throw Error(fmt::format("{}: cannot play it: {}", name_, error.what()));
  }
}

void ReplayReader::read_index() {
  const auto size = std::uint64_t(file_.seekg(0, std::ios::end).tellg());
  const auto read = [&](std::uint64_t offset, auto& value) {
    file_.seekg(std::streamoff(offset)).read(reinterpret_cast<char*>(&value), sizeof value);
    return offset + sizeof value <= size;
  };
  std::array<char, replay_magic.size()> magic{};
  std::uint32_t version = 0;
  if (!read(0, magic) || !std::ranges::equal(magic, replay_magic) || !read(4, version)) {
    throw Error("it is not a Ropeburn replay");
  }
  if (version < oldest_version || version > newest_version) {
    throw Error(fmt::format("it has format version {}, which this release does not know", version));
  }
  ChunkHead head;
  std::uint64_t offset = 8 + sizeof head;
  if (!read(8, head) || head.bytes > size - offset) throw Error("it ends inside its header");
  const Bytes packed = read_packed(offset, head.bytes);
  BitReader in(packed);
  header_.version = Version(version);
  fields(Wire{in, header_.version}, header_);
  terrain_ = std::make_shared<const Terrain>(decode_map(header_.map));

  Tick tick = header_.first_tick;
  for (offset += head.bytes; read(offset, head); offset += head.bytes) {
    offset += sizeof head;
    if (head.bytes > size - offset || head.last_tick < tick || head.last_tick > latest_tick) break;
    if (head.bytes == 0) {
      cut_short_ = false;
      break;
    }
    tick = head.last_tick;
    heads_.push_back(head);
    offsets_.push_back(offset);
  }
}

Bytes ReplayReader::read_packed(std::uint64_t offset, std::uint64_t bytes) {
  if (bytes > max_replay_chunk_bytes) throw Error("a chunk is too large");
  Bytes packed(bytes);
  file_.clear();
  file_.seekg(std::streamoff(offset))
      .read(reinterpret_cast<char*>(packed.data()), std::streamsize(bytes));
  return decompress(packed, max_replay_chunk_bytes);
}

ReplayChunk ReplayReader::decode_chunk(std::size_t index) {
  const Bytes bytes = read_packed(offsets_[index], heads_[index].bytes);
  const Map& map = terrain_->map();
  BitReader in(bytes);
  ReplayChunk chunk;
  const Wire wire{in, header_.version};
  SnapshotState packed(map, header_.version);
  Tick tick = index == 0 ? header_.first_tick : heads_[index - 1].last_tick;
  TickRecord inputs_before;
  std::vector<ChatLine> chat;
  const auto next_entry = [&] {
    Entry entry = Entry::end;
    wire.field(1, entry_codes, entry);
    return entry;
  };
  for (Entry entry = next_entry(); entry != Entry::end; entry = next_entry()) {
    if (std::max({chunk.snapshots.size(), chunk.tick_records.size(), chat.size()}) >
        most_entries_per_chunk) {
      throw Error("a chunk holds too much");
    }
    if (entry == Entry::tick) {
      tick_fields(wire, chunk.tick_records.emplace_back(), inputs_before);
    } else if (entry == Entry::chat) {
      fields(wire, chat.emplace_back());
    } else {
      ReplaySnapshot& snapshot = chunk.snapshots.emplace_back();
      Tick step = 0;
      wire.field(1, snapshot_step, step);
      tick += step;
      bool more = false;
      for (in.flag(more); more; in.flag(more))
        snapshot.events.push_back(read_event(in, {map, header_.version, tick}));
      read_delta(in, packed);
      snapshot.state = unpack(packed, tick, map, header_.rules).state;
      if (header_.version >= 2) {
        const PackedWalkers before =
            std::exchange(packed.walkers(), read_walkers(in, packed.walkers()));
        snapshot.state.walkers = unpack_walkers(packed.walkers(), before, step);
      }
      snapshot.chat = std::exchange(chat, {});
    }
  }
  if (tick != heads_[index].last_tick) throw Error("its ticks do not add up");
  if (!chunk.snapshots.empty())
    std::ranges::move(chat, std::back_inserter(chunk.snapshots.back().chat));
  return chunk;
}

ReplayChunk ReplayReader::read_chunk(std::size_t index) {
  try {
    return decode_chunk(index);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: damaged at byte {}: {}", name_, offsets_[index], error.what()));
  }
}

std::optional<Tick> first_difference(ReplayReader& replay) {
  const ReplayHeader& header = replay.header();
  World world(replay.terrain(), header.rules, header.seed, header.first_tick);
  const auto played = [&] { return world.state().tick() - header.first_tick; };
  for (std::size_t index = 0; index < replay.chunks().size(); ++index) {
    for (const TickRecord& record : replay.read_chunk(index).tick_records) {
      for (const Command& command : record.commands) world.apply(command);
      world.tick(record.inputs, record.walker_inputs);
      if (std::uint32_t(state_hash(world.state())) != record.check) return played();
    }
    if (state_hash(world.state()) != replay.chunks()[index].state_hash) return played();
  }
  return {};
}

bool same_rules(const ReplayHeader& header) {
  return header.rules_version == rules_version && header.tuning == tuning_fingerprint();
}

Verification verify(ReplayReader& replay) {
  using enum Verification::Verdict;
  const std::optional<Tick> tick = first_difference(replay);
  if (!tick) return {same, {}};
  return {same_rules(replay.header()) ? differs : other_rules, tick};
}

}  // namespace rb::protocol
