// A match's trace: where each player was after each tick, and who fired, in memory or as CSV.
#pragma once

#include <fstream>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/files.h"
#include "game/world/world.h"

namespace rb::tool {

/// One line of the CSV, whose columns docs/agents.md describes.
struct TraceRow {
  Tick tick = 0;
  Seat seat = no_seat;
  Vec2 feet;
  Vec2 velocity;
  int health = 0;
  Seat hooked_seat = no_seat;  ///< The player that its hook holds.
  Seat killer = no_seat;       ///< Who is credited, on the tick of its death.
  Aim aim;
  Weapon weapon = Weapon::blaster;
  Team team = Team::none;
  std::optional<Cause> died_of;  ///< On the tick of its death.
  bool alive = false;
  bool grounded = false;
  bool hooked = false;
  bool fired = false;
  bool shielded = false;
  bool exact = true;  ///< False where a replay does not hold this player at this very tick.
};

/// The rows of one tick, in order of seat. Events of other ticks are ignored.
std::vector<TraceRow> trace_rows(const WorldState& state, std::span<const Event> events, Tick tick);
/// The rows of the tick that the world has just played.
inline std::vector<TraceRow> trace_rows(const World& world) {
  return trace_rows(world.state(), world.events(), world.state().tick());
}

/// The rows of a match in which the same players sit throughout, in seats from 0.
class MatchTrace {
 public:
  void add(std::span<const TraceRow> rows);

  int seats() const { return seats_; }
  int ticks() const { return seats_ == 0 ? 0 : int(rows_.size()) / seats_; }
  /// `index` counts the recorded ticks from 0.
  std::span<const TraceRow> at(int index) const {
    return std::span(rows_).subspan(std::size_t(index) * seats_, seats_);
  }
  std::span<const TraceRow> rows() const { return rows_; }

 private:
  int seats_ = 0;
  std::vector<TraceRow> rows_;
};

/// Writes rows as they come. Its Errors name the file and the cause.
class TraceWriter {
 public:
  /// Refuses to write over any of `inputs`, the files that the command reads or also writes.
  TraceWriter(const Path& path, std::span<const Path> inputs);

  void write(std::span<const TraceRow> rows);
  void finish();

 private:
  void check() const;

  Path path_;
  std::ofstream file_;
};

}  // namespace rb::tool
