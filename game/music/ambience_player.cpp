#include "game/music/ambience_player.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "game/music/instrument.h"

namespace rb::music {
namespace {

constexpr float radians_per_cycle = 2 * std::numbers::pi_v<float>;
constexpr float wind_level = 0.05F;
constexpr float hum_level = 0.012F;
constexpr float call_level = 0.022F;
constexpr float gust_seconds = 2.5F;
constexpr int lowest_hum_pitch = 36;

float advanced(float phase, float hertz) {
  phase += hertz / sample_rate;
  return phase >= 1 ? phase - 1 : phase;
}

}  // namespace

void AmbiencePlayer::add_wind(std::span<float> stereo) {
  const Ambience& ambience = piece_->ambience;
  const float seconds = float(stereo.size()) / 2 / sample_rate;
  if (random_.chance(seconds / gust_seconds)) next_gust_ = random_.uniform(0.25F, 1);
  const float opening =
      std::min(radians_per_cycle * ambience.wind_hertz * (0.5F + gust_) / sample_rate, 1.0F);
  // A narrower filter lets less of the noise through, which this makes up for.
  const float level = wind_level * ambience.wind * 2 / std::sqrt(opening);
  for (std::size_t at = 0; at < stereo.size(); ++at) {
    gust_ += (next_gust_ - gust_) / (gust_seconds * sample_rate);
    auto& [first, second] = wind_filters_[at % 2];
    first += (random_.uniform(-1, 1) - first) * opening;
    second += (first - second) * opening;
    stereo[at] += second * level * gust_;
  }
}

void AmbiencePlayer::add_hum(std::span<float> stereo) {
  const float hertz = hertz_of(float(lowest_hum_pitch + piece_->key));
  for (std::size_t at = 0; at + 1 < stereo.size(); at += 2) {
    hum_phase_ = advanced(hum_phase_, hertz);
    const float sample =
        sample_of(instrument(0).bright, hum_phase_) * hum_level * piece_->ambience.hum;
    stereo[at] += sample;
    stereo[at + 1] += sample;
  }
}

void AmbiencePlayer::add_calls(std::span<float> stereo) {
  const Ambience& ambience = piece_->ambience;
  const float seconds = float(stereo.size()) / 2 / sample_rate;
  if (call_progress_ >= 1 && random_.chance(seconds * ambience.calls_per_second)) {
    call_progress_ = 0;
    call_hertz_ = ambience.call_hertz * random_.uniform(0.75F, 1.3F);
    call_pan_ = random_.uniform(-0.8F, 0.8F);
  }
  for (std::size_t at = 0; at + 1 < stereo.size() && call_progress_ < 1; at += 2) {
    const float left = 1 - call_progress_;
    call_phase_ =
        advanced(call_phase_, call_hertz_ * (left + ambience.call_glide * call_progress_));
    const float envelope = std::min(call_progress_ * 20, 1.0F) * left * left;
    const float sample = std::sin(radians_per_cycle * call_phase_) * envelope * call_level;
    stereo[at] += sample * (1 - call_pan_);
    stereo[at + 1] += sample * (1 + call_pan_);
    call_progress_ += 1 / (ambience.call_seconds * sample_rate);
  }
}

void AmbiencePlayer::render(std::span<float> stereo) {
  std::ranges::fill(stereo, 0);
  if (piece_->ambience.wind > 0) add_wind(stereo);
  if (piece_->ambience.hum > 0) add_hum(stereo);
  add_calls(stereo);
}

}  // namespace rb::music
