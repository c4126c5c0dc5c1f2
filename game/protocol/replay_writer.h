// Writes a replay as the match goes, so that one cut short by a crash plays up to the cut.
#pragma once

#include <cstdio>

#include "engine/core/error.h"
#include "engine/core/files.h"
#include "engine/core/open_file.h"
#include "game/protocol/replay_format.h"
#include "game/protocol/snapshot_state.h"

namespace rb::protocol {

/// A path in `folder` that no file has, named after the time and the map.
Path new_replay_path(const Path& folder, std::string_view map_title);

/// The constructors, `record` and `finish` throw Error, naming the file, when it cannot be written;
/// what was written before stays playable.
class ReplayWriter {
 public:
  /// A replay that can be verified. Make it before the world's first tick, with the world's seed.
  ReplayWriter(const Path& path, const World& world, std::uint64_t seed);
  /// A replay that only plays: what the client in seat `viewer` was told, from `first_tick` on.
  ReplayWriter(const Path& path, const Map& map, const Rules& rules, Seat viewer, Tick first_tick);
  ReplayWriter(const ReplayWriter&) = delete;
  ReplayWriter& operator=(const ReplayWriter&) = delete;
  ~ReplayWriter();

  /// After every tick: the commands applied just before it, in order, and its inputs by seat.
  void record(const World& world, std::span<const Command> commands, std::span<const Input> inputs);
  /// For a replay that only plays: a state later than the last, and the events since that one.
  void record(const WorldState& state, std::span<const Event> events);
  /// Shown at the tick last recorded.
  void add_chat(ChatLine line);

  /// Writes what is left and marks the replay whole. The destructor does so too, ignoring errors.
  void finish();

  const Path& path() const { return path_; }

 private:
  ReplayWriter(Path path, const Map& map, ReplayHeader header);
  Wire<BitWriter> wire() { return {chunk_, newest_version}; }
  void begin(Entry entry);
  void write_snapshot();
  void write_chunk();
  void write(const ChunkHead& head, ByteSpan bytes);
  [[noreturn]] void fail();

  Path path_;
  Map map_;
  Seat viewer_;
  std::optional<OpenFile> file_;
  BitWriter chunk_;
  SnapshotState base_;
  TickRecord inputs_before_;
  std::optional<SnapshotState> unwritten_;
  std::vector<Event> events_;
  Tick chunk_began_;
  Tick snapshot_tick_;  ///< Of the last one written.
  Tick tick_;
  std::uint64_t hash_ = 0;
};

}  // namespace rb::protocol
