// How a connection is doing, for the net graph and for measurements.
#pragma once

#include <array>
#include <vector>

#include "engine/net/transport.h"

namespace rb::client {

/// A tenth of a second of the net graph.
struct NetSample {
  float ping_ms = 0;
  int snapshots = 0;
  int lost = 0;  ///< Snapshots that never came.
  int bytes_down = 0;
  int bytes_up = 0;
  int corrections = 0;
  float correction = 0;  ///< The furthest that the own body was corrected, in tiles.
};

struct NetStats {
  static constexpr std::size_t history_length = 100;

  /// These are over the last second.
  float ping_ms = 0;
  float loss_percent = 0;
  float bytes_down_per_second = 0;
  float bytes_up_per_second = 0;
  float corrections_per_second = 0;
  float interpolation_ms = 0;      ///< How far behind the newest snapshot the others are drawn.
  std::vector<NetSample> history;  ///< Oldest first.

  /// These are since the session began.
  net::Traffic traffic;
  std::int64_t snapshots = 0;
  std::int64_t predicted = 0;         ///< Snapshots that were compared with a prediction.
  std::int64_t mispredicted = 0;      ///< Of those, where any bit of the own body differed.
  std::int64_t input_wait_ticks = 0;  ///< Summed over snapshots: inputs waiting at the server.
  int rejoins = 0;
  /// How many snapshots moved the own body by each distance, rounded up to a step. The last also
  /// counts all that moved it further.
  static constexpr float correction_step = 1.0F / 32;
  std::array<std::int64_t, 257> corrections_by_size{};

  void count_correction(float tiles);
  /// The distance in tiles that this share of the corrections stayed within.
  float correction_within(double share) const;

  NetSample current;
  /// Adds `current` to the history, with the traffic since the last call.
  void close_sample(const net::Traffic& total);
};

}  // namespace rb::client
