// An estimate of the time from every place nearby to one goal, also from places in mid-air. It
// guides a bot's look-ahead.
#pragma once

#include <array>
#include <vector>

#include "bots/tactics/travel_grid.h"

namespace rb::tactics {

/// It is filled outward from the goal, by A*, and only over the ways that may lead to the bot.
class TravelField {
 public:
  /// The most tiles that it covers. On a larger map it is a window around the bot and its goal.
  static constexpr int most_columns = 256;
  static constexpr int most_rows = 160;
  /// Ticks from a place that has not been reached.
  static constexpr float unreached = 10'000;

  /// Starts afresh. With `swinging` false, the rope counts as a last resort. The grid must outlive
  /// the field's use.
  void set_goal(const TravelGrid& grid, Vec2 goal, Vec2 feet, bool swinging);
  /// Fills it as far as these feet, and a little further. Returns false when they are not reached.
  bool extend_to(Vec2 feet);

  Vec2 goal() const { return goal_; }
  /// Ticks to the goal. They change smoothly with the position.
  float ticks(Vec2 feet) const;
  /// The unit vector in which the estimate falls fastest, or zero.
  Vec2 downhill(Vec2 feet) const;

 private:
  using Cost = std::uint16_t;
  static constexpr int bucket_count = 512;
  struct Entry {
    std::uint8_t x;
    std::uint8_t y;
    Cost cost;
    int next;
  };

  int priority(TravelGrid::Cell at, int cost) const;
  Cost cost_at(TravelGrid::Cell at) const;
  void offer(TravelGrid::Cell at, int cost);
  void expand(TravelGrid::Cell at, int cost);
  bool expand_bucket();

  const TravelGrid* grid_ = nullptr;
  Vec2 goal_;
  bool swinging_ = true;
  TravelGrid::Cell start_;  ///< Where the bot was.
  TravelGrid::Cell origin_;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Cost> costs_;
  /// The queue of A*, as a ring of lists that each hold a narrow band of priorities.
  std::vector<Entry> entries_;
  std::array<int, bucket_count> buckets_{};
  int bucket_ = 0;
  int waiting_ = 0;
};

}  // namespace rb::tactics
