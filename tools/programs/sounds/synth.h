// A small synthesiser: a sound is a few voices, each a gliding tone or filtered noise that dies
// away.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rb::tool {

/// The last three are sung vowels.
enum class Timbre : std::uint8_t { sine, bell, saw, square, noise, hiss, ah, ee, oo };

struct Voice {
  Timbre timbre = Timbre::sine;
  /// Hertz, at its start and its end: the pitch, or for noise the filter's.
  float from = 440;
  float to = 440;
  float seconds = 0.1F;
  float gain = 1;
  float delay = 0;
  float attack = 0.002F;
  float vibrato = 0;  ///< How far the pitch wavers, as a share of it.
  float rasp = 0;     ///< How much the loudness rattles, from 0 to 1.
};

struct Recipe {
  std::string_view name;
  float peak = 0.5F;  ///< The mix is scaled to this.
  std::vector<Voice> voices;
  /// For a sound that repeats: its length. What rings on past the end is added to the start.
  float loop_seconds = 0;
};

std::span<const Recipe> recipes();

/// As a WAV file, 16-bit mono.
std::string synthesise(const Recipe& recipe);

}  // namespace rb::tool
