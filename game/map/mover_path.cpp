#include "game/map/mover_path.h"

#include <algorithm>

namespace rb {

MoverPath::MoverPath(std::vector<Vec2> corners, bool closed)
    : corners_(std::move(corners)), closed_(closed && !corners_.empty()) {
  if (corners_.empty()) return;
  distances_.push_back(0);
  for (std::size_t i = 1; i < corners_.size() + (closed_ ? 1 : 0); ++i) {
    const float leg = distance(corners_[i - 1], corners_[i % corners_.size()]);
    distances_.push_back(distances_.back() + leg);
  }
}

double MoverPath::lap_length() const { return empty() ? 0 : distances_.back() * (closed_ ? 1 : 2); }

void MoverPath::tabulate(int period) {
  by_tick_.resize(period);
  for (int tick = 0; tick < period; ++tick) by_tick_[tick] = interpolate(tick, period);
}

Vec2 MoverPath::interpolate(int tick, int period) const {
  const double along = lap_length() * (closed_ ? tick : std::min(tick, period - tick)) / period;
  const auto end = std::size_t(std::ranges::upper_bound(distances_, along) - distances_.begin());
  if (end == distances_.size()) return closed_ ? corners_.front() : corners_.back();
  const double share = (along - distances_[end - 1]) / (distances_[end] - distances_[end - 1]);
  return mix(corners_[end - 1], corners_[end < corners_.size() ? end : 0], float(share));
}

}  // namespace rb
