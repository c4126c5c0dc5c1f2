#include "game/client/clock_sync.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "engine/core/tick.h"

namespace rb::client {
namespace {

constexpr std::size_t kept_samples = 120;
constexpr std::size_t fewest_samples = 6;
/// A stall says nothing of the jitter to come, so no sample counts as further than this from the
/// median.
constexpr double widest_spread_ticks = 10;
constexpr double leap_ticks = 20;
constexpr double rate_per_tick_off = 0.04;
constexpr double most_rate_change = 0.3;

}  // namespace

void ClockSync::add_sample(double seconds, double tick) {
  offsets_.push_back(tick - seconds * ticks_per_second);
  if (offsets_.size() > kept_samples) offsets_.pop_front();
  if (offsets_.size() < fewest_samples) return;
  std::vector<double> sorted(offsets_.begin(), offsets_.end());
  std::ranges::sort(sorted);
  const double median = sorted[sorted.size() / 2];
  const double chosen = sorted[std::lround(share_ * double(sorted.size() - 1))];
  wanted_offset_ =
      std::clamp(chosen, median - widest_spread_ticks, median + widest_spread_ticks) + margin_;
}

void ClockSync::restart(double seconds, double tick) {
  offsets_.clear();
  wanted_offset_ = tick - seconds * ticks_per_second;
  reading_ = tick;
  seconds_ = seconds;
}

double ClockSync::advance(double seconds) {
  const double ticks = std::max(seconds - std::exchange(seconds_, seconds), 0.0) * ticks_per_second;
  const double behind = seconds * ticks_per_second + wanted_offset_ - (reading_ + ticks);
  if (behind > leap_ticks) {
    reading_ += ticks + behind;
  } else if (behind > -leap_ticks) {
    const double change =
        std::clamp(behind * rate_per_tick_off, -most_rate_change, most_rate_change);
    reading_ += ticks + std::clamp(ticks * change, -std::abs(behind), std::abs(behind));
  }
  return reading_;
}

}  // namespace rb::client
