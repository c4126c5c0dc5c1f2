// A small synthesiser: a sound is a few voices, each a gliding tone or filtered noise that dies
// away.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rb::tool {

enum class Timbre : std::uint8_t { sine, bell, saw, square, noise, hiss };

struct Voice {
  Timbre timbre = Timbre::sine;
  /// Hertz, at its start and its end: the pitch, or for noise the filter's.
  float from = 440;
  float to = 440;
  float seconds = 0.1F;
  float gain = 1;
  float delay = 0;
  float attack = 0.002F;
};

struct Recipe {
  std::string_view name;
  float peak = 0.5F;  ///< The mix is scaled to this.
  std::vector<Voice> voices;
};

std::span<const Recipe> recipes();

/// As a WAV file, 16-bit mono.
std::string synthesise(const Recipe& recipe);

}  // namespace rb::tool
