// Plays a piece round and round. It synthesises as it goes, so notes ring on across the repeat.
#pragma once

#include <span>
#include <vector>

#include "engine/core/random.h"
#include "game/music/instrument.h"
#include "game/music/piece.h"

namespace rb::music {

class Sequencer {
 public:
  /// The piece must outlive it.
  explicit Sequencer(const Piece& piece);

  /// Fills interleaved stereo. While `urgent` it plays faster and louder, with driving drums and
  /// the melody doubled an octave up.
  void render(std::span<float> stereo, bool urgent);

 private:
  struct Voice {
    Part part = Part::melody;
    float level = 0;  ///< 0 for a voice that is free.
    float pan = 0;
    float hertz = 0;
    float phase = 0;
    int age = 0;  ///< In samples, as is `length`.
    int length = 0;
    float envelope = 1;
    float brightness = 1;
    float last_noise = 0;
  };

  void start_step(bool urgent);
  void start(const Note& note, float level);
  void add_tone(Voice& voice, std::span<float> stereo) const;
  void add_drum(Voice& voice, std::span<float> stereo);
  void add_echo(std::span<float> stereo);

  const Piece* piece_;
  std::array<Voice, 32> voices_;
  std::vector<float> echo_;
  std::size_t echo_at_ = 0;
  Random noise_;
  int step_ = 0;
  std::size_t next_note_ = 0;
  int step_samples_ = 0;
  int samples_to_step_ = 0;
};

}  // namespace rb::music
