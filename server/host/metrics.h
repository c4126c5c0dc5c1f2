// What a running server measures of itself, and the same in Prometheus's text format.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/net/transport.h"

namespace rb::server {

/// The kinds of refusal that are counted apart. The last takes all the rest.
inline constexpr auto refusal_names =
    std::to_array<std::string_view>({"version", "full", "password", "banned", "shutdown", "other"});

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

  double mean_ping_seconds = 0;  ///< Of the humans in the match, as is the next.
  double worst_ping_seconds = 0;
  std::array<std::uint64_t, refusal_names.size()> refusals{};
  std::uint64_t unanswered_queries = 0;
  std::uint64_t dropped_log_lines = 0;
  int storage_problems = 0;

  void count_tick(double seconds);
};

/// It adds the memory that this process takes now.
std::string metrics_text(const Metrics& metrics);

}  // namespace rb::server
