// A token bucket on the caller's clock.
#pragma once

#include <algorithm>

namespace rb {

class RateLimit {
 public:
  constexpr RateLimit(double per_second, double burst) : per_second_(per_second), burst_(burst) {}

  /// Whether that much more may pass at `now`, in seconds; if so it is counted.
  constexpr bool allows(double now, double cost = 1) {
    spent_ = spent_at(now);
    last_ = now;
    if (spent_ + cost > burst_) return false;
    spent_ += cost;
    return true;
  }
  /// Takes back one that was counted.
  constexpr void refund() { spent_ = std::max(spent_ - 1, 0.0); }
  /// Whether the whole burst is available again, so that it is the same as a new one.
  constexpr bool is_full(double now) const { return spent_at(now) == 0; }

 private:
  constexpr double spent_at(double now) const {
    return std::max(0.0, spent_ - std::max(now - last_, 0.0) * per_second_);
  }

  double per_second_;
  double burst_;
  double spent_ = 0;
  double last_ = 0;
};

}  // namespace rb
