#include "game/music/music_mixer.h"

#include <algorithm>

#include "engine/core/geometry.h"

namespace rb::music {
namespace {

constexpr float ducked_gain = 0.3F;
/// For a gain to go all the way from 1 to 0, or back.
constexpr float ducking_seconds = 0.08F;
constexpr float fading_seconds = 0.7F;

}  // namespace

MusicMixer::MusicMixer(const Path& folder) {
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
    if (entry.path().extension() != ".toml") continue;
    pieces_.emplace(entry.path().stem().string(), read_piece(DataValue::read(entry.path())));
  }
}

void MusicMixer::play(std::string_view name, bool urgent) {
  const auto found = pieces_.find(name);
  const std::lock_guard lock(mutex_);
  wanted_ = found == pieces_.end() ? nullptr : &found->second;
  urgent_ = urgent;
}

void MusicMixer::set_volumes(float music, float ambience) {
  const std::lock_guard lock(mutex_);
  music_volume_ = music;
  ambience_volume_ = ambience;
}

void MusicMixer::duck(float seconds) {
  const std::lock_guard lock(mutex_);
  ducked_seconds_ = std::max(ducked_seconds_, seconds);
}

void MusicMixer::add_scratch(std::span<float> stereo, float& gain, float wanted,
                             float seconds) const {
  for (std::size_t at = 0; at < stereo.size(); ++at) {
    gain = approach(gain, wanted, 1 / (2 * seconds * sample_rate));
    stereo[at] += scratch_[at] * gain;
  }
}

void MusicMixer::add_to(std::span<float> stereo) {
  const std::lock_guard lock(mutex_);
  const bool leaving = playing_ && playing_->piece != wanted_;
  if (leaving && music_gain_ == 0 && ambience_gain_ == 0) playing_.reset();
  if (!playing_ && wanted_ != nullptr) playing_ = std::make_unique<Playing>(Playing{wanted_});
  const bool ducked = ducked_seconds_ > 0;
  ducked_seconds_ = std::max(ducked_seconds_ - float(stereo.size()) / 2 / sample_rate, 0.0F);
  if (!playing_) return;

  scratch_.resize(stereo.size());
  const float music = leaving ? 0 : music_volume_ * (ducked ? ducked_gain : 1);
  if (music > 0 || music_gain_ > 0) {
    playing_->sequencer.render(scratch_, urgent_);
    add_scratch(stereo, music_gain_, music, ducked ? ducking_seconds : fading_seconds);
  }
  const float ambience = leaving ? 0 : ambience_volume_;
  if (ambience > 0 || ambience_gain_ > 0) {
    playing_->ambience.render(scratch_);
    add_scratch(stereo, ambience_gain_, ambience, fading_seconds);
  }
}

}  // namespace rb::music
