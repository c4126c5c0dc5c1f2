#include "bots/tactics/travel_costs.h"

#include <algorithm>
#include <utility>

namespace rb::tactics {
namespace {

constexpr int bucket_width = 8;
/// No step costs less than this.
constexpr int least_step = 10;

/// What crossing one tile costs, by what carries the body.
struct StepCosts {
  int swing;
  int reel_up;
  int run;
  int jump_up;
  int climb;
  int leap;
  int fall;
};
constexpr StepCosts swinging_costs{10, 13, 18, 13, 22, 20, 10};
constexpr StepCosts running_costs{45, 60, 20, 13, 24, 22, 10};
constexpr int timed_cost = 40;
/// A swinging body that brushes a wall or a ceiling loses its speed, so routes keep off them.
constexpr int brushing_cost = 8;
/// Using one of the graph's moves means stopping at its start.
constexpr int link_padding = 25 * TravelCosts::per_tick;
constexpr int impossible = TravelCosts::no_cost;

int sideways_cost(std::uint16_t bits, const StepCosts& costs) {
  int cost = (bits & cell::in_leap) != 0 ? costs.leap : impossible;
  if ((bits & cell::near_floor) != 0)
    return std::min(costs.run, (bits & cell::under_hold) != 0 ? costs.swing : impossible);
  if ((bits & cell::under_hold) != 0) cost = costs.swing;
  return cost;
}

int upward_cost(std::uint16_t bits, const StepCosts& costs) {
  if ((bits & cell::near_floor) != 0) return costs.jump_up;
  const int reeling = (bits & cell::under_hold) != 0 ? costs.reel_up : impossible;
  return (bits & cell::climbable) != 0 ? std::min(costs.climb, reeling) : reeling;
}

/// Near enough to the length of a step that has these two parts.
int diagonal_cost(int a, int b) { return std::max(a, b) + std::min(a, b) * 2 / 5; }

}  // namespace

void TravelCosts::set_goal(const TravelGrid& grid, Vec2 goal, std::optional<Vec2> feet,
                           bool swinging) {
  grid_ = &grid;
  swinging_ = swinging;
  start_ = feet ? std::optional(TravelGrid::cell_at(*feet)) : std::nullopt;
  columns_ = std::min(grid.width(), most_columns);
  rows_ = std::min(grid.height(), most_rows);
  const TravelGrid::Cell middle = TravelGrid::cell_at(mix(goal, feet.value_or(goal), 0.5F));
  origin_ = {std::clamp(middle.x - columns_ / 2, 0, grid.width() - columns_),
             std::clamp(middle.y - rows_ / 2, 0, grid.height() - rows_)};
  costs_.assign(std::size_t(columns_) * rows_, no_cost);
  entries_.clear();
  buckets_.fill(-1);
  spare_ = -1;
  bucket_ = 0;
  waiting_ = 0;
  // A goal that is a little inside the floor or the ceiling is as good as the cell beside it.
  const TravelGrid::Cell at = TravelGrid::cell_at(goal);
  for (const int dy : {0, -1, 1}) {
    const TravelGrid::Cell start{at.x, at.y + dy};
    if (waiting_ == 0 && (grid.bits(start) & cell::open) != 0) {
      bucket_ = priority(start, 0) / bucket_width;
      offer(start, 0);
    }
  }
}

int TravelCosts::priority(TravelGrid::Cell at, int cost) const {
  if (!start_) return cost;
  const int across = std::abs(at.x - start_->x);
  const int down = std::abs(at.y - start_->y);
  return cost + diagonal_cost(across * least_step, down * least_step);
}

inline void TravelCosts::offer(TravelGrid::Cell at, int cost) {
  const auto x = unsigned(at.x - origin_.x);
  const auto y = unsigned(at.y - origin_.y);
  if (x >= unsigned(columns_) || y >= unsigned(rows_)) return;
  Cost& known = costs_[std::size_t(y) * columns_ + x];
  if (cost >= known) return;
  known = Cost(cost);
  // A teleporter's link can beat the estimate, and a long one overshoot the ring.
  const int bucket =
      std::clamp(priority(at, cost) / bucket_width, bucket_, bucket_ + bucket_count - 1);
  int& first = buckets_[bucket % bucket_count];
  if (spare_ < 0) {
    spare_ = int(entries_.size());
    entries_.push_back({.next = -1});
  }
  const int index = std::exchange(spare_, entries_[spare_].next);
  entries_[index] = {std::uint8_t(x), std::uint8_t(y), known, std::exchange(first, index)};
  ++waiting_;
}

/// The search runs backward, so each offer is for a cell from which a body steps to `at`.
void TravelCosts::expand(TravelGrid::Cell at, int cost) {
  const StepCosts& costs = swinging_ ? swinging_costs : running_costs;
  const std::uint16_t bits = grid_->bits(at);
  if ((bits & cell::timed) != 0) cost += timed_cost;
  const int sideways = sideways_cost(bits, costs);
  const int upward = upward_cost(bits, costs);
  const int slanting_down = diagonal_cost(std::min(sideways, costs.leap), costs.fall);
  const auto is_open = [&](int dx, int dy) {
    return (grid_->bits({at.x + dx, at.y + dy}) & cell::open) != 0;
  };
  const bool above = is_open(0, -1);
  const bool below = is_open(0, 1);
  if (swinging_ && !(above && is_open(-1, 0) && is_open(1, 0))) cost += brushing_cost;
  if (above) offer({at.x, at.y - 1}, cost + costs.fall);
  if (below) offer({at.x, at.y + 1}, cost + upward);
  for (const int dx : {-1, 1}) {
    const bool beside = is_open(dx, 0);
    if (beside) offer({at.x + dx, at.y}, cost + sideways);
    if ((beside || above) && is_open(dx, -1)) offer({at.x + dx, at.y - 1}, cost + slanting_down);
    if ((beside || below) && is_open(dx, 1)) {
      offer({at.x + dx, at.y + 1}, cost + diagonal_cost(sideways, upward));
    }
  }
  if ((bits & cell::link_end) == 0) return;
  for (const TravelGrid::Link& link : grid_->links_to(at)) {
    const int padded = link.ticks * per_tick * (swinging_ ? 5 : 12) / 4 + link_padding;
    offer(link.from, cost + padded);
  }
}

bool TravelCosts::expand_bucket() {
  if (waiting_ == 0) return false;
  for (int& first = buckets_[bucket_ % bucket_count]; first >= 0; --waiting_) {
    const Entry entry = entries_[first];
    entries_[first].next = std::exchange(spare_, first);
    first = entry.next;
    const TravelGrid::Cell at{origin_.x + entry.x, origin_.y + entry.y};
    if (entry.cost == cost_at(at)) expand(at, entry.cost);
  }
  ++bucket_;
  return true;
}

int TravelCosts::extend_to(Vec2 feet, int margin) {
  // On a ledge's brink, a slope or a lift, the feet may be in a cell that is not open.
  const TravelGrid::Cell at = TravelGrid::cell_at(feet);
  const int side = feet.x - float(at.x) < 0.5F ? -1 : 1;
  const auto cost = [&] {
    return std::min({cost_at(at), cost_at({at.x, at.y - 1}), cost_at({at.x + side, at.y})});
  };
  while (bucket_ * bucket_width < priority(at, cost()) + margin) {
    if (!expand_bucket()) break;
  }
  return cost();
}

}  // namespace rb::tactics
