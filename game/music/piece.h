// A piece of music and the ambience that goes with it, read from a file in assets/music.
// docs/music.md describes the file.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/core/data_file.h"

namespace rb::music {

/// A step is a sixteenth note.
inline constexpr int steps_per_bar = 16;

enum class Part : std::uint8_t { bass, harmony, melody, kick, snare, hat };
inline constexpr int part_count = int(Part::hat) + 1;
constexpr bool is_drum(Part part) { return part >= Part::kick; }

struct Note {
  int step = 0;
  int steps = 1;
  Part part = Part::melody;
  int pitch = 0;  ///< In semitones, with middle C at 60.
  float level = 1;
};

struct Ambience {
  float wind = 0;  ///< Its level, from 0 to 1.
  float wind_hertz = 400;
  float hum = 0;  ///< The level of a drone on the piece's key note.
  /// Calls are the birds, drips, bubbles or clanks: short glides at random times.
  float calls_per_second = 0;
  float call_hertz = 2000;
  float call_glide = 1;  ///< A call's last pitch, over its first.
  float call_seconds = 0.1F;
};

struct Piece {
  float tempo = 120;  ///< Beats a minute.
  float gain = 1;
  int key = 0;                       ///< The key note, from 0 for C to 11.
  std::array<int, 7> scale{};        ///< Semitones above the key note.
  std::array<int, 3> instruments{};  ///< For the bass, the harmony and the melody.
  int steps = 0;
  std::vector<Note> notes;  ///< In order of their steps.
  Ambience ambience;

  double step_seconds() const { return 15.0 / tempo; }
  double seconds() const { return steps * step_seconds(); }
};

/// Throws Error, naming the file, the line and the cause.
Piece read_piece(const DataValue& file);

float hertz_of(float pitch);

}  // namespace rb::music
