// The instruments that pieces are played on. Each is two waveforms and an envelope.
#pragma once

#include <array>
#include <span>
#include <string_view>

namespace rb::music {

inline constexpr int sample_rate = 48000;

/// One cycle, and its first sample again at the end.
using Wavetable = std::array<float, 1025>;

struct Instrument {
  /// A note starts on the bright wave and fades to the mellow one, as a struck string does.
  Wavetable bright{};
  Wavetable mellow{};
  float mellowing_seconds = 0;
  float attack_seconds = 0;
  float decay_seconds = 0;
  float sustain = 0;  ///< The share of its level that a held note keeps.
  float release_seconds = 0;
  float vibrato = 0;  ///< As a share of the pitch.
};

std::span<const std::string_view> instrument_names();
/// By its position in `instrument_names`.
const Instrument& instrument(int index);

/// `phase` is from 0 up to 1.
inline float sample_of(const Wavetable& wave, float phase) {
  const float place = phase * float(wave.size() - 1);
  const auto index = std::size_t(place);
  return wave[index] + (wave[index + 1] - wave[index]) * (place - float(index));
}

}  // namespace rb::music
