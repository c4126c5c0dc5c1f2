#include "tools/sounds/synth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "engine/core/bytes.h"
#include "engine/core/random.h"

namespace rb::tool {
namespace {

constexpr std::uint32_t sample_rate = 32'000;
constexpr double full_circle = 2 * std::numbers::pi;

/// A sum of the harmonics that fit under half the rate, so that nothing aliases.
double harmonics(double phase, double hertz, int step) {
  double sum = 0;
  for (int number = 1; number < 16 && number * hertz < sample_rate / 2.0; number += step) {
    sum += std::sin(phase * number) / number;
  }
  return sum * 0.6;
}

void add_voice(const Voice& voice, Random& random, std::vector<double>& mix) {
  const auto first = std::size_t(voice.delay * sample_rate);
  const auto count = std::size_t(voice.seconds * sample_rate);
  mix.resize(std::max(mix.size(), first + count));
  double phase = 0;
  double low = 0;
  double band = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const double progress = double(i) / double(count);
    const double hertz = voice.from * std::pow(double(voice.to) / voice.from, std::sqrt(progress));
    phase += full_circle * hertz / sample_rate;
    const double cutoff = std::min(full_circle * hertz / sample_rate, 1.0);
    low += cutoff * band;
    band += cutoff * (random.uniform(-1, 1) - low - 0.9 * band);
    const std::array values{
        std::sin(phase),
        std::sin(phase + 1.6 * (1 - progress) * (1 - progress) * std::sin(phase * 3.01)),
        harmonics(phase, hertz, 1),
        harmonics(phase, hertz, 2),
        low / std::sqrt(cutoff),
        band / std::sqrt(cutoff)};
    const double envelope =
        std::min(double(i) / (voice.attack * sample_rate), 1.0) * std::pow(1 - progress, 2.5);
    mix[first + i] += values[int(voice.timbre)] * envelope * voice.gain;
  }
}

}  // namespace

std::string synthesise(const Recipe& recipe) {
  Random random(1);
  std::vector<double> mix;
  for (const Voice& voice : recipe.voices) add_voice(voice, random, mix);
  double peak = 0;
  for (double& sample : mix) {
    sample = std::tanh(sample);
    peak = std::max(peak, std::abs(sample));
  }
  const auto bytes = std::uint32_t(2 * mix.size());
  ByteWriter out;
  out.put_bytes(as_bytes("RIFF"));
  out.put(bytes + 36);
  out.put_bytes(as_bytes("WAVEfmt "));
  out.put(std::uint32_t{16}, std::uint16_t{1}, std::uint16_t{1}, sample_rate, 2 * sample_rate,
          std::uint16_t{2}, std::uint16_t{16});
  out.put_bytes(as_bytes("data"));
  out.put(bytes);
  for (const double sample : mix) out.put(std::int16_t(sample / peak * recipe.peak * INT16_MAX));
  return std::string(as_text(out.bytes()));
}

}  // namespace rb::tool
