// What happened in a replay, found without playing it: who won, and when the frags were.
#pragma once

#include <string>
#include <vector>

#include "game/protocol/replay_reader.h"

namespace rb::client {

/// Such as "Ann won", "Red won" or "A draw". It is empty when the replay stops before the match's
/// end, or cannot be read. It reads only a few seconds of the file.
std::string replay_outcome(const Path& path);

struct FragMark {
  double seconds = 0;  ///< From the replay's start.
  Seat killer = no_seat;
  Seat victim = no_seat;
};

/// Finds a replay's frags a little at a time, so that a long one opens at once.
class FragFinder {
 public:
  static constexpr std::size_t most_frags = 4096;

  /// Reads the next few seconds, if any are left. Damage ends the search there.
  void advance(protocol::ReplayReader& reader);
  /// Those found so far, earliest first.
  const std::vector<FragMark>& frags() const { return frags_; }

 private:
  std::size_t next_chunk_ = 0;
  std::vector<FragMark> frags_;
};

}  // namespace rb::client
