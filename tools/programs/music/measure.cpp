#include "tools/programs/music/measure.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "game/music/instrument.h"

namespace rb::tool {
namespace {

constexpr std::size_t stereo_second = 2 * std::size_t{music::sample_rate};
constexpr int lowest_pitch = 48;
constexpr int pitches = 48;

double decibels(std::span<const float> stereo) {
  double sum = 0;
  for (const float sample : stereo) sum += double(sample) * sample;
  return 10 * std::log10(sum / double(stereo.size()));
}

/// By Goertzel's algorithm.
double energy_at(std::span<const float> window, double hertz) {
  const double factor = 2 * std::cos(2 * std::numbers::pi * hertz / music::sample_rate);
  double last = 0;
  double before = 0;
  for (const float sample : window) {
    const double next = sample + factor * last - before;
    before = last;
    last = next;
  }
  return last * last + before * before - factor * last * before;
}

double share_in_key(const music::Piece& piece, std::span<const float> stereo) {
  std::vector<float> window(music::sample_rate / 4);
  double inside = 0;
  double all = 0;
  for (std::size_t first = 0; first + stereo_second <= stereo.size(); first += stereo_second) {
    for (std::size_t i = 0; i < window.size(); ++i) {
      const double taper = std::sin(std::numbers::pi * double(i) / double(window.size()));
      window[i] = float(taper * taper) * stereo[first + 2 * i];
    }
    for (int pitch = lowest_pitch; pitch < lowest_pitch + pitches; ++pitch) {
      const double energy = energy_at(window, music::hertz_of(float(pitch)));
      all += energy;
      if (std::ranges::count(piece.scale, (pitch - piece.key) % 12) > 0) inside += energy;
    }
  }
  return inside / all;
}

double largest_step(std::span<const float> stereo) {
  float largest = 0;
  for (std::size_t at = 2; at < stereo.size(); ++at)
    largest = std::max(largest, std::abs(stereo[at] - stereo[at - 2]));
  return largest;
}

}  // namespace

MusicMeasures measure_music(const music::Piece& piece, std::span<const float> stereo,
                            std::size_t repeat) {
  constexpr std::size_t seam_samples = 512;
  MusicMeasures result{.loudness = decibels(stereo), .loudest = -100};
  for (std::size_t first = 0; first + 4 * stereo_second <= stereo.size(); first += stereo_second) {
    const double level = decibels(stereo.subspan(first, 4 * stereo_second));
    result.quietest = std::min(result.quietest, level);
    result.loudest = std::max(result.loudest, level);
  }
  const auto [lowest, highest] = std::ranges::minmax(stereo);
  result.peak = 20 * std::log10(std::max(-lowest, highest));
  result.in_key = share_in_key(piece, stereo);
  result.seam = largest_step(stereo.subspan(2 * repeat - seam_samples, 2 * seam_samples)) /
                largest_step(stereo.first(2 * repeat - seam_samples));
  return result;
}

}  // namespace rb::tool
