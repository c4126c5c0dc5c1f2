// The search behind a TravelField: what it costs to get from each tile to one goal.
#pragma once

#include <array>
#include <limits>
#include <optional>
#include <vector>

#include "bots/tactics/travel_grid.h"

namespace rb::tactics {

/// The costs are filled outward from the goal, and only as far as they are asked for.
class TravelCosts {
 public:
  /// Costs are whole quarters of a tick.
  using Cost = std::uint16_t;
  static constexpr int per_tick = 4;
  static constexpr int no_cost = std::numeric_limits<Cost>::max();
  /// The most tiles that it covers. On a larger map it is a window around the bot and its goal.
  static constexpr int most_columns = 256;
  static constexpr int most_rows = 160;

  static bool covers(const TravelGrid& grid) {
    return grid.width() <= most_columns && grid.height() <= most_rows;
  }

  /// Starts afresh. Given `feet`, it is an A* search that only fills the ways that may lead to
  /// them. Without, it spreads evenly and suits a bot anywhere. With `swinging` false, the rope
  /// counts as a last resort. The grid must outlive its use.
  void set_goal(const TravelGrid& grid, Vec2 goal, std::optional<Vec2> feet, bool swinging);
  /// Fills as far as these feet and `margin` further. Returns their cost, or `no_cost`.
  int extend_to(Vec2 feet, int margin);

  int cost_at(TravelGrid::Cell at) const {
    const auto x = unsigned(at.x - origin_.x);
    const auto y = unsigned(at.y - origin_.y);
    if (x >= unsigned(columns_) || y >= unsigned(rows_)) return no_cost;
    return costs_[std::size_t(y) * columns_ + x];
  }

 private:
  static constexpr int bucket_count = 512;
  struct Entry {
    std::uint8_t x;
    std::uint8_t y;
    Cost cost;
    int next;
  };

  int priority(TravelGrid::Cell at, int cost) const;
  void offer(TravelGrid::Cell at, int cost);
  void expand(TravelGrid::Cell at, int cost);
  bool expand_bucket();

  const TravelGrid* grid_ = nullptr;
  bool swinging_ = true;
  std::optional<TravelGrid::Cell> start_;  ///< Where the bot was.
  TravelGrid::Cell origin_;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Cost> costs_;
  /// The queue, as a ring of lists that each hold a narrow band of priorities.
  std::vector<Entry> entries_;
  std::array<int, bucket_count> buckets_{};
  int spare_ = -1;  ///< The list of entries that have been expanded, and can be used again.
  int bucket_ = 0;
  int waiting_ = 0;
};

}  // namespace rb::tactics
