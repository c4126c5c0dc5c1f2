#include "tools/programs/sounds/synth.h"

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
constexpr double vibrato_hertz = 7.5;
constexpr double rasp_hertz = 31;

/// A sum of the harmonics that fit under half the rate, so that nothing aliases.
double harmonics(double phase, double hertz, int step) {
  double sum = 0;
  for (int number = 1; number < 16 && number * hertz < sample_rate / 2.0; number += step) {
    sum += std::sin(phase * number) / number;
  }
  return sum * 0.6;
}

/// The harmonics of a throat, shaped by the three resonances of the mouth that make the vowel.
double vowel(Timbre timbre, double phase, double hertz) {
  constexpr std::array<std::array<double, 3>, 3> formants{
      {{850, 1300, 2800}, {400, 2400, 3200}, {380, 780, 2400}}};
  constexpr std::array strengths{1.0, 0.6, 0.25};
  double sum = 0;
  for (int number = 1; number * hertz < 5000; ++number) {
    double gain = 0;
    for (std::size_t i = 0; i < strengths.size(); ++i) {
      const double off = (number * hertz - formants[int(timbre) - int(Timbre::ah)][i]) / 130;
      gain += strengths[i] / (1 + off * off);
    }
    sum += std::sin(phase * number) * (gain + 0.15 / number);
  }
  return sum * 0.4;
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
    const double cycle = full_circle * double(i) / sample_rate;
    const double hertz = voice.from * std::pow(double(voice.to) / voice.from, std::sqrt(progress)) *
                         (1 + voice.vibrato * std::sin(cycle * vibrato_hertz));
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
    // A breath holds its strength, where a struck note dies away at once.
    const bool sung = voice.timbre >= Timbre::ah;
    const double envelope = std::min(double(i) / (voice.attack * sample_rate), 1.0) *
                            (sung ? 1 - progress * progress : std::pow(1 - progress, 2.5)) *
                            (1 - voice.rasp * std::abs(std::sin(cycle * rasp_hertz / 2)));
    mix[first + i] += (sung ? vowel(voice.timbre, phase, hertz) : values[int(voice.timbre)]) *
                      envelope * voice.gain;
  }
}

}  // namespace

std::string synthesise(const Recipe& recipe) {
  Random random(1);
  std::vector<double> mix;
  for (const Voice& voice : recipe.voices) add_voice(voice, random, mix);
  if (const auto length = std::size_t(std::lround(recipe.loop_seconds * sample_rate)); length > 0) {
    for (std::size_t i = length; i < mix.size(); ++i) mix[i % length] += mix[i];
    mix.resize(length);
  }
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
