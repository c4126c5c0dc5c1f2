// The parts of a replay file, which docs/formats.md lays out. The writer and reader share them.
#pragma once

#include "engine/core/error.h"
#include "game/protocol/fields.h"
#include "game/world/world.h"

namespace rb::protocol {

inline constexpr std::string_view replay_extension = ".rbr";
inline constexpr std::string_view replay_magic = "RBRP";
inline constexpr std::size_t max_replay_chunk_bytes = std::size_t{16} << 20;
inline constexpr std::uint32_t max_commands_per_tick = 4096;

/// Stands before each chunk, uncompressed. A size of 0 marks the end of a whole replay.
struct ChunkHead {
  std::uint64_t bytes = 0;
  Tick last_tick = 0;
  std::uint64_t state_hash = 0;  ///< At the last tick; 0 in a replay that only plays.
};

struct ReplayHeader {
  Version version = newest_version;  ///< Of all that the file holds.
  std::int64_t recorded_at = 0;      ///< Unix time.
  Rules rules;
  Seat viewer = no_seat;
  bool verifiable = false;
  std::uint64_t seed = 0;
  std::uint64_t tuning = 0;
  Tick first_tick = 0;
  Bytes map;
  int rules_version = 1;  ///< Of the world that it was recorded in.

  friend bool operator==(const ReplayHeader&, const ReplayHeader&) = default;
};

/// What the world was given for one tick, and the low bits of its hash afterwards.
struct TickRecord {
  std::vector<Command> commands;
  std::vector<Input> inputs;
  std::uint32_t check = 0;
  std::vector<WalkerInput> walker_inputs;

  friend bool operator==(const TickRecord&, const TickRecord&) = default;
};

/// What comes next in a chunk.
enum class Entry : std::uint8_t { end, snapshot, tick, chat };

inline constexpr EnumCodes<Entry> entry_codes({
    {Entry::end, 1},
    {Entry::snapshot, 1},
    {Entry::tick, 1},
    {Entry::chat, 1},
});

/// Ticks since the snapshot before.
inline constexpr Count snapshot_step{UINT32_MAX, 2};

void fields(const auto& wire, ReplayHeader& header) {
  wire.field(1, Bits{64}, header.recorded_at);
  fields(wire, header.rules);
  wire.field(1, seat_or_none, header.viewer);
  wire.field(1, truth, header.verifiable);
  wire.field(1, Bits{64}, header.seed);
  wire.field(1, Bits{64}, header.tuning);
  wire.field(1, tick_range, header.first_tick);
  wire.field(1, Blob{(std::size_t{1} << 22) - 1}, header.map);
  wire.field(2, Range{0, 0xFFFF}, header.rules_version);
}

static_assert(member_count<Command>() == 6, "a new member needs a row here");
void fields(const auto& wire, Command& command) {
  wire.field(1, command_codes, command.kind);
  wire.field(1, seat_or_none, command.seat);
  wire.field(1, team_codes, command.team);
  fields(wire, command.identity);
  wire.field(1, Float{0, max_map_side}, command.position.x);
  wire.field(1, Float{0, max_map_side}, command.position.y);
  wire.field(2, emote_codes, command.emote);
}

static_assert(member_count<WalkerInput>() == 3, "a new member needs a row here");
void walker_input_fields(const auto& wire, std::vector<WalkerInput>& inputs,
                         std::vector<WalkerInput>& before) {
  std::size_t count = inputs.size();
  wire.field(2, Count{wire_actors - wire_seats, 0}, count);
  before.resize(count);
  if (wire.reading) inputs = before;
  for (std::size_t index = 0; index < count; ++index) {
    bool changed = inputs[index] != before[index];
    wire.field(2, truth, changed);
    if (!changed) continue;
    wire.field(2, Bits{5}, inputs[index].buttons);
    wire.field(2, gait_codes, inputs[index].gait);
    wire.field(2, truth, inputs[index].panicking);
  }
  before = inputs;
}

/// `previous` holds the inputs of the chunk's previous tick.
void tick_fields(const auto& wire, TickRecord& record, TickRecord& previous) {
  std::vector<Input>& before = previous.inputs;
  std::size_t count = std::min<std::size_t>(record.commands.size(), max_commands_per_tick);
  wire.field(1, Count{max_commands_per_tick, 0}, count);
  record.commands.resize(count);
  for (Command& command : record.commands) fields(wire, command);
  count = std::min<std::size_t>(record.inputs.size(), wire_seats);
  wire.field(1, Range{0, wire_seats}, count);
  record.inputs.resize(count);
  before.resize(count);
  for (std::size_t seat = 0; seat < count; ++seat) {
    input_fields(wire, record.inputs[seat], before[seat]);
  }
  before = record.inputs;
  wire.field(1, Bits{32}, record.check);
  walker_input_fields(wire, record.walker_inputs, previous.walker_inputs);
}

}  // namespace rb::protocol
