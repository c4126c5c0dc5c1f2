// A line that a mover follows at an even speed.
#pragma once

#include <vector>

#include "engine/core/geometry.h"

namespace rb {

class MoverPath {
 public:
  MoverPath() = default;
  /// `corners` are offsets from where the mover is drawn, so the first is 0, 0. A `closed` path is
  /// followed round and round, and an open one there and back.
  MoverPath(std::vector<Vec2> corners, bool closed);

  bool empty() const { return corners_.empty(); }
  const std::vector<Vec2>& corners() const { return corners_; }
  bool closed() const { return closed_; }
  /// The distance covered in one period, in tiles.
  double lap_length() const;
  /// The offset after `tick` ticks, which are fewer than `period`. The path must not be empty.
  Vec2 offset_at(int tick, int period) const {
    return std::ssize(by_tick_) == period ? by_tick_[tick] : interpolate(tick, period);
  }
  /// Stores every offset of this period, since bots that look ahead ask for them very often.
  void tabulate(int period);

  friend bool operator==(const MoverPath& a, const MoverPath& b) {
    return a.corners_ == b.corners_ && a.closed_ == b.closed_;
  }

 private:
  Vec2 interpolate(int tick, int period) const;

  std::vector<Vec2> corners_;
  bool closed_ = false;
  /// Along the path to each corner; a closed path has one more entry, for its return to the first.
  std::vector<double> distances_;
  std::vector<Vec2> by_tick_;
};

}  // namespace rb
