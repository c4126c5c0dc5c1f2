// The audio device: clips played on SDL2_mixer's channels, through a limiter.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/core/files.h"

namespace rb::platform {

inline constexpr int audio_rate = 48000;

/// One channel of sound.
struct Wave {
  int rate = audio_rate;
  std::vector<float> samples;  ///< From -1 to 1.
};

/// Reads a 16-bit mono WAV file. Throws Error, naming the file, for anything else.
Wave load_wave(const Path& path);
/// At audio_rate, played `pitch` times as fast.
Wave resampled(const Wave& wave, float pitch);

/// Lowers the volume of a stereo mix just enough, and just long enough, that it does not clip.
class Limiter {
 public:
  static constexpr float ceiling = 0.89F;
  void process(std::span<float> interleaved);

 private:
  float gain_ = 1;
};

/// There is one device, so only one of these should exist at a time.
class Audio {
 public:
  /// Adds to interleaved stereo, on the audio thread.
  using Stream = std::function<void(std::span<float>)>;

  /// Never throws: with no device, nothing is played and `device_error` says why. The stream, if
  /// there is one, plays beneath the clips.
  explicit Audio(Stream stream = {});
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;
  ~Audio();

  const std::string& device_error() const { return device_error_; }
  /// Keeps a wave that is at audio_rate, and returns the number to play it by.
  int add(const Wave& wave);
  /// `pan` is from -1, left, to 1. With every channel busy, it replaces the oldest sound.
  void play(int clip, float gain, float pan);
  /// Repeats the clip on a channel of its own. It stops soon after this is last called, so a caller
  /// that goes away leaves no sound behind.
  void loop(int clip, float gain, float pan);

 private:
  struct Clip;
  std::vector<std::unique_ptr<Clip>> clips_;
  Stream stream_;
  Limiter limiter_;  ///< Only the audio thread touches it.
  std::string device_error_;
};

}  // namespace rb::platform
