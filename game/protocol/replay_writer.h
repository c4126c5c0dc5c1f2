// Writes a replay as the match goes, so that one cut short by a crash plays up to the cut.
#pragma once

#include <memory>
#include <span>

#include "engine/core/files.h"
#include "game/protocol/lobby.h"
#include "game/world/world.h"

namespace rb::protocol {

inline constexpr std::string_view replay_extension = ".rbr";

/// The constructors, `record` and `finish` throw Error, naming the file, when it cannot be written;
/// what was written before stays playable.
class ReplayWriter {
 public:
  /// A replay that can be verified. Make it before the world's first tick, with the world's seed.
  ReplayWriter(const Path& path, const World& world, std::uint64_t seed);
  /// A replay that only plays: what the client in seat `viewer` was told.
  ReplayWriter(const Path& path, const Map& map, const Rules& rules, Seat viewer);
  ~ReplayWriter();

  /// After every tick: the commands applied just before it, in order, and its inputs by seat.
  void record(const World& world, std::span<const Command> commands, std::span<const Input> inputs);
  /// For a replay that only plays: a state later than the last, and the events since that one.
  void record(const WorldState& state, std::span<const Event> events);
  /// Shown at the tick last recorded.
  void add_chat(const ChatLine& line);
  /// Writes what is left and marks the replay whole. The destructor does so too, ignoring errors.
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rb::protocol
