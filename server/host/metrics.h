// What a running server measures of itself, and the same in Prometheus's text format.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "engine/net/transport.h"

namespace rb::server {

struct Metrics {
  /// Upper bounds of the tick-time buckets, in seconds.
  static constexpr std::array tick_bounds{0.00025, 0.0005, 0.001, 0.002,
                                          0.003,   0.004,  0.008, 0.016};

  int humans = 0;
  int bots = 0;
  net::Traffic traffic;
  double crawl_seconds = 0;
  std::array<std::uint64_t, tick_bounds.size()> ticks_within{};
  std::uint64_t ticks = 0;
  double tick_seconds = 0;

  void count_tick(double seconds);
};

std::string metrics_text(const Metrics& metrics);

}  // namespace rb::server
