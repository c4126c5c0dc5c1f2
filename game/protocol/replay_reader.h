// Reads a replay a chunk at a time, and checks one against the simulation.
#pragma once

#include <fstream>

#include "engine/core/files.h"
#include "game/protocol/packing.h"
#include "game/protocol/replay_format.h"

namespace rb::protocol {

struct ReplaySnapshot {
  WorldState state;
  std::vector<Event> events;
  std::vector<ChatLine> chat;
};

/// A couple of seconds, which need no other chunk.
struct ReplayChunk {
  std::vector<ReplaySnapshot> snapshots;
  std::vector<TickRecord> tick_records;
};

/// Its Errors name the file and the cause.
class ReplayReader {
 public:
  explicit ReplayReader(const Path& path);

  const ReplayHeader& header() const { return header_; }
  const std::shared_ptr<const Terrain>& terrain() const { return terrain_; }
  /// Of the chunks that are whole.
  std::span<const ChunkHead> chunks() const { return heads_; }
  Tick ticks() const { return heads_.empty() ? 0 : heads_.back().last_tick - header_.first_tick; }
  bool cut_short() const { return cut_short_; }

  ReplayChunk read_chunk(std::size_t index);

 private:
  void read_index();
  Bytes read_packed(std::uint64_t offset, std::uint64_t bytes);
  ReplayChunk decode_chunk(std::size_t index);

  std::string name_;
  std::ifstream file_;
  ReplayHeader header_;
  std::shared_ptr<const Terrain> terrain_;
  std::vector<ChunkHead> heads_;
  std::vector<std::uint64_t> offsets_;
  bool cut_short_ = true;
};

/// Plays the recorded commands and inputs into a new World, with no brain. Returns the first tick,
/// counted from the replay's start, whose state differs from the recorded one.
std::optional<Tick> first_difference(ReplayReader& replay);

/// Whether it was recorded under today's rules and tuning, so that it must come out the same.
bool same_rules(const ReplayHeader& header);

struct Verification {
  enum class Verdict : std::uint8_t {
    same,
    differs,      ///< It was altered, or the simulation is not deterministic.
    other_rules,  ///< It comes out differently, as may be expected of other rules.
  };
  Verdict verdict = Verdict::same;
  std::optional<Tick> first_difference;
};

/// A replay from older rules is still `same` if none of the changes came into play.
Verification verify(ReplayReader& replay);

}  // namespace rb::protocol
