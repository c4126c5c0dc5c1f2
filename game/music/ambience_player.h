// The sound of a place: gusts of wind, a drone, and calls at random times. It never repeats.
#pragma once

#include <span>

#include "engine/core/random.h"
#include "game/music/piece.h"

namespace rb::music {

class AmbiencePlayer {
 public:
  /// The piece must outlive it.
  explicit AmbiencePlayer(const Piece& piece) : piece_(&piece) {}

  /// Fills interleaved stereo.
  void render(std::span<float> stereo);

 private:
  void add_wind(std::span<float> stereo);
  void add_hum(std::span<float> stereo);
  void add_calls(std::span<float> stereo);

  const Piece* piece_;
  Random random_;
  std::array<std::array<float, 2>, 2> wind_filters_{};  ///< By side, two in a row.
  float gust_ = 0.5F;
  float next_gust_ = 0.5F;
  float hum_phase_ = 0;
  float call_progress_ = 1;  ///< From 0 to 1, when it is over.
  float call_hertz_ = 0;
  float call_phase_ = 0;
  float call_pan_ = 0;
};

}  // namespace rb::music
