#include "game/music/sequencer.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace rb::music {
namespace {

constexpr float sample_seconds = 1.0F / sample_rate;
constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr std::array<float, part_count> part_levels{0.075F, 0.042F, 0.07F, 0.16F, 0.085F, 0.022F};
constexpr std::array<float, part_count> part_pans{0, -0.35F, 0.15F, 0, -0.1F, 0.4F};
constexpr float inaudible = 0.002F;
constexpr float vibrato_hertz = 5.2F;

constexpr float urgent_pace = 1.12F;
constexpr float urgent_level = 1.2F;

/// The echo comes three sixteenths later, from the other side.
constexpr int echo_steps = 3;
constexpr float echo_level = 0.24F;

/// What a level is multiplied by in each sample, to fall to 1/e in this time.
float fading_in(float seconds) { return std::exp(-sample_seconds / seconds); }

void mix_in(std::span<float> stereo, std::size_t at, float sample, float pan) {
  stereo[at] += sample * (1 - pan);
  stereo[at + 1] += sample * (1 + pan);
}

}  // namespace

Sequencer::Sequencer(const Piece& piece)
    : piece_(&piece), echo_(2 * std::size_t(echo_steps * piece.step_seconds() * sample_rate)) {
  // The waves are made here, and not on the audio thread.
  instrument(0);
}

void Sequencer::start(const Note& note, float level) {
  Voice& voice = *std::ranges::min_element(
      voices_, {}, [](const Voice& each) { return each.level * each.envelope; });
  // A note ends a little early, so that a repeated one is heard afresh.
  voice = {.part = note.part,
           .level = level * note.level * piece_->gain * part_levels[int(note.part)],
           .pan = part_pans[int(note.part)],
           .hertz = hertz_of(float(note.pitch)),
           .length = note.steps * step_samples_ - step_samples_ / 4};
}

void Sequencer::start_step(bool urgent) {
  step_samples_ = int(piece_->step_seconds() * sample_rate / (urgent ? urgent_pace : 1));
  samples_to_step_ = step_samples_;
  const float level = urgent ? urgent_level : 1;
  std::array<bool, part_count> played{};
  const std::vector<Note>& notes = piece_->notes;
  for (; next_note_ < notes.size() && notes[next_note_].step == step_; ++next_note_) {
    Note note = notes[next_note_];
    start(note, level);
    played[int(note.part)] = true;
    note.pitch += 12;
    if (urgent && note.part == Part::melody) start(note, level / 2);
  }
  const auto drive = [&](Part part, bool due, float force) {
    if (urgent && due && !played[int(part)]) start({.part = part, .level = force}, level);
  };
  drive(Part::kick, step_ % 4 == 0, 1);
  drive(Part::snare, step_ % 8 == 4, 1);
  drive(Part::hat, true, 0.7F);
  if (++step_ < piece_->steps) return;
  step_ = 0;
  next_note_ = 0;
}

void Sequencer::add_tone(Voice& voice, std::span<float> stereo) const {
  const Instrument& played = instrument(piece_->instruments.at(std::size_t(voice.part)));
  const float decay = fading_in(played.decay_seconds);
  const float release = fading_in(played.release_seconds);
  const float mellowing = fading_in(played.mellowing_seconds);
  const float attack = sample_seconds / played.attack_seconds;
  float stride = 0;
  for (std::size_t at = 0; at < stereo.size(); at += 2, ++voice.age) {
    // The pitch wavers slowly, so it need not be worked out for each sample.
    if (at % 128 == 0) {
      const float seconds = float(voice.age) * sample_seconds;
      const float waver = played.vibrato * std::min(2 * seconds, 1.0F) *
                          std::sin(full_turn * vibrato_hertz * seconds);
      stride = voice.hertz * (1 + waver) * sample_seconds;
    }
    voice.envelope = voice.age < voice.length
                         ? played.sustain + (voice.envelope - played.sustain) * decay
                         : voice.envelope * release;
    voice.brightness = std::max(voice.brightness * mellowing, inaudible);
    const float mellow = sample_of(played.mellow, voice.phase);
    const float wave = mellow + (sample_of(played.bright, voice.phase) - mellow) * voice.brightness;
    const float onset = std::min(float(voice.age) * attack, 1.0F);
    mix_in(stereo, at, wave * onset * voice.envelope * voice.level, voice.pan);
    voice.phase += stride;
    if (voice.phase >= 1) voice.phase -= 1;
  }
}

void Sequencer::add_drum(Voice& voice, std::span<float> stereo) {
  const bool kick = voice.part == Part::kick;
  const bool hat = voice.part == Part::hat;
  const float decay = fading_in(kick ? 0.085F : hat ? 0.022F : 0.055F);
  const float drop = fading_in(0.025F);
  for (std::size_t at = 0; at < stereo.size(); at += 2) {
    voice.envelope *= decay;
    voice.brightness = std::max(voice.brightness * drop, inaudible);
    voice.phase += (kick ? 48 + 130 * voice.brightness : 185) * sample_seconds;
    const float noise = kick ? 0 : noise_.uniform(-1, 1);
    const float before = std::exchange(voice.last_noise, noise);
    const float skin = hat ? 0 : std::sin(full_turn * voice.phase);
    // The difference of two samples of noise hisses, and their sum is duller.
    const float sample = kick  ? skin
                         : hat ? noise - before
                               : (noise + before) / 2 + skin * voice.envelope;
    mix_in(stereo, at, sample * voice.envelope * voice.level, voice.pan);
  }
}

void Sequencer::add_echo(std::span<float> stereo) {
  for (std::size_t at = 0; at < stereo.size(); at += 2, echo_at_ = (echo_at_ + 2) % echo_.size()) {
    stereo[at] += echo_[echo_at_ + 1] * echo_level;
    stereo[at + 1] += echo_[echo_at_] * echo_level;
    echo_[echo_at_] = stereo[at];
    echo_[echo_at_ + 1] = stereo[at + 1];
  }
}

void Sequencer::render(std::span<float> stereo, bool urgent) {
  std::ranges::fill(stereo, 0);
  while (stereo.size() >= 2) {
    if (samples_to_step_ == 0) start_step(urgent);
    const int samples = std::min(samples_to_step_, int(stereo.size() / 2));
    const std::span<float> block = stereo.first(2 * std::size_t(samples));
    const auto add_voices = [&](bool echoing) {
      for (Voice& voice : voices_) {
        const bool echoes = voice.part == Part::harmony || voice.part == Part::melody;
        if (voice.level == 0 || echoes != echoing) continue;
        is_drum(voice.part) ? add_drum(voice, block) : add_tone(voice, block);
        if (voice.envelope < inaudible) voice.level = 0;
      }
    };
    add_voices(true);
    add_echo(block);
    add_voices(false);
    samples_to_step_ -= samples;
    stereo = stereo.subspan(block.size());
  }
}

}  // namespace rb::music
