// A clock in ticks that follows the server's smoothly, with a margin for the network's jitter.
#pragma once

#include <deque>

namespace rb::client {

class ClockSync {
 public:
  /// Its target is a percentile of the recent samples (`share`, from 0 to 1), plus `margin` ticks.
  ClockSync(double share, double margin) : share_(share), margin_(margin) {}

  /// At `seconds`, the clock should have read `tick`.
  void add_sample(double seconds, double tick);
  /// Forgets all samples, and reads `tick` at `seconds`.
  void restart(double seconds, double tick);
  /// Runs a little fast or slow until it is right, and leaps only when far behind. Never goes back.
  double advance(double seconds);
  double reading() const { return reading_; }

 private:
  double share_;
  double margin_;
  std::deque<double> offsets_;
  double wanted_offset_ = 0;
  double reading_ = 0;
  double seconds_ = 0;
};

}  // namespace rb::client
