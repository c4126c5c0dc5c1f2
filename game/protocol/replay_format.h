// The parts of a replay file, which docs/formats.md lays out. The writer and reader share them.
#pragma once

#include "engine/core/error.h"
#include "game/protocol/fields.h"
#include "game/world/world.h"

namespace rb::protocol {

inline constexpr std::string_view replay_extension = ".rbr";
inline constexpr std::string_view replay_magic = "RBRP";
inline constexpr std::uint32_t replay_version = 1;
inline constexpr std::size_t max_replay_chunk_bytes = std::size_t{16} << 20;
inline constexpr std::uint32_t max_commands_per_tick = 4096;

/// Stands before each chunk, uncompressed. A size of 0 marks the end of a whole replay.
struct ChunkHead {
  std::uint64_t bytes = 0;
  Tick last_tick = 0;
  std::uint64_t state_hash = 0;  ///< At the last tick; 0 in a replay that only plays.
};

struct ReplayHeader {
  std::int64_t recorded_at = 0;  ///< Unix time.
  Rules rules;
  Seat viewer = no_seat;
  bool verifiable = false;
  std::uint64_t seed = 0;
  std::uint64_t tuning = 0;
  Tick first_tick = 0;
  Bytes map;
};

/// What the world was given for one tick, and the low bits of its hash afterwards.
struct TickRecord {
  std::vector<Command> commands;
  std::vector<Input> inputs;
  std::uint32_t check = 0;
};

enum class Entry : std::uint8_t { end, snapshot, tick, chat };

void serialize_entry(auto& stream, Entry& entry) { stream.ranged(entry, 0, int(Entry::chat)); }

void serialize_header(auto& stream, ReplayHeader& header) {
  stream.whole(header.recorded_at);
  serialize(stream, header.rules);
  serialize_seat(stream, header.viewer);
  stream.flag(header.verifiable);
  stream.whole(header.seed);
  stream.whole(header.tuning);
  stream.ranged(header.first_tick, 0, latest_tick);
  stream.bytes(header.map, (std::size_t{1} << 22) - 1);
}

void serialize_command(auto& stream, Command& command) {
  stream.ranged(command.kind, 0, int(Command::Kind::place));
  serialize_seat(stream, command.seat);
  serialize(stream, command.team);
  serialize(stream, command.identity);
  stream.whole(command.position.x);
  stream.whole(command.position.y);
  if (!Box{{}, {max_map_side, max_map_side}}.contains(command.position)) {
    throw Error("a player is placed outside the map");
  }
}

/// `before` holds the inputs of the chunk's previous turn.
void serialize_tick_record(auto& stream, TickRecord& tick_record, std::vector<Input>& before) {
  std::size_t count = tick_record.commands.size();
  stream.count(count, max_commands_per_tick, 0);
  tick_record.commands.resize(count);
  for (Command& command : tick_record.commands) serialize_command(stream, command);
  count = tick_record.inputs.size();
  stream.ranged(count, 0, max_seats);
  tick_record.inputs.resize(count);
  before.resize(count);
  for (std::size_t seat = 0; seat < count; ++seat)
    serialize_input(stream, tick_record.inputs[seat], before[seat]);
  before = tick_record.inputs;
  stream.whole(tick_record.check);
}

}  // namespace rb::protocol
