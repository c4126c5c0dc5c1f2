#include "game/view/voices.h"

#include <algorithm>
#include <array>

#include "game/view/view_math.h"

namespace rb::view {
namespace {

/// The mouth's three resonances, in hertz.
using Formants = std::array<float, 3>;

struct Syllable {
  Formants first_vowel;
  Formants last_vowel;
  float first_pitch = 1;  ///< As a multiple of the voice's own.
  float last_pitch = 1;
  float seconds = 0.1F;
  float aspiration = 0;  ///< Seconds of breath before the tone, which make an "h".
};

struct VoiceTuning {
  float hertz = 200;
  float formant_scale = 1;  ///< A smaller mouth has higher resonances.
  float length = 1;         ///< Stretches every syllable.
  float brightness = 1;     ///< The strength of the two upper resonances.
  float breath = 0;         ///< The share of noise in the tone, from 0 to 1.
  float growl = 0;          ///< How much the loudness rattles, from 0 to 1.
  float vibrato = 0;        ///< How far the pitch wavers, as a share of it.
  float melody = 1;         ///< How closely it follows a syllable's pitch; 0 is a monotone.
  float ring_hertz = 0;     ///< Of a ring modulator, which sounds like metal.
};

constexpr std::array voice_tunings{
    // standard
    VoiceTuning{.hertz = 205},
    // gruff
    VoiceTuning{
        .hertz = 112, .formant_scale = 0.92F, .length = 0.9F, .breath = 0.2F, .growl = 0.85F},
    // chirpy
    VoiceTuning{.hertz = 410, .formant_scale = 1.2F, .length = 0.68F, .melody = 1.6F},
    // deep
    VoiceTuning{.hertz = 72, .formant_scale = 0.72F, .length = 1.35F, .brightness = 0.6F},
    // nasal
    VoiceTuning{.hertz = 275, .formant_scale = 1.12F, .length = 1.1F, .brightness = 4},
    // whisper
    VoiceTuning{.formant_scale = 1.15F, .length = 1.15F, .brightness = 1.5F, .breath = 1},
    // buzzy
    VoiceTuning{.hertz = 140, .brightness = 2, .melody = 0.25F, .ring_hertz = 700},
    // squeaky
    VoiceTuning{.hertz = 720, .formant_scale = 1.6F, .length = 0.8F, .vibrato = 0.04F},
    // mellow
    VoiceTuning{.hertz = 160,
                .formant_scale = 0.85F,
                .length = 1.3F,
                .brightness = 0.15F,
                .vibrato = 0.03F,
                .melody = 0.7F}};
static_assert(voice_tunings.size() == voice_count, "a new voice needs its row");

std::vector<Syllable> syllables_of(Utterance utterance) {
  constexpr Formants ah{800, 1250, 2700};
  constexpr Formants eh{560, 1850, 2600};
  constexpr Formants ee{320, 2300, 3000};
  constexpr Formants oh{500, 880, 2500};
  constexpr Formants oo{330, 760, 2400};
  constexpr Formants er{480, 1300, 1650};
  const auto ha = [&](float pitch) { return Syllable{ah, ah, pitch, pitch * 0.88F, 0.11F, 0.03F}; };
  const auto nyah = [&](float pitch, float seconds) {
    return Syllable{ee, ah, pitch, pitch, seconds};
  };
  switch (utterance) {
    case Utterance::wave:
      return {{eh, eh, 1.1F, 1.2F, 0.13F, 0.04F}, {oh, oo, 1.5F, 1.2F, 0.28F}};
    case Utterance::laugh:
      return {ha(1.5F), ha(1.42F), ha(1.3F), ha(1.2F), ha(1.1F)};
    case Utterance::angry:
      return {{er, er, 0.75F, 0.85F, 0.2F}, {er, ah, 0.95F, 0.7F, 0.3F}};
    case Utterance::sad:
      return {{ah, oo, 1.3F, 0.72F, 0.62F}};
    case Utterance::thumbs_up:
      return {{oh, oo, 1.05F, 1, 0.13F}, {eh, ee, 1.3F, 1.5F, 0.24F, 0.025F}};
    case Utterance::heart:
      return {{oo, oo, 1.1F, 1.6F, 0.2F}, {oo, ah, 1.65F, 1.25F, 0.34F}};
    case Utterance::question:
      return {{er, ah, 0.9F, 1.7F, 0.3F, 0.05F}};
    case Utterance::taunt:
      return {nyah(1.5F, 0.17F), nyah(1.26F, 0.12F), nyah(1.68F, 0.1F), nyah(1.5F, 0.17F),
              nyah(1.26F, 0.22F)};
    case Utterance::hurt:
      return {{ah, oo, 1.45F, 1, 0.17F}};
    case Utterance::death:
      return {{oo, ah, 1.3F, 1.8F, 0.1F}, {ah, oh, 1.8F, 0.6F, 0.5F}};
  }
  return {};
}

/// A band-pass filter whose frequency may change from one sample to the next.
class FormantFilter {
 public:
  float process(float input, float hertz) {
    constexpr float bandwidth = 0.2F;
    const float step = 2 * pi * hertz / platform::audio_rate;
    low_ += step * band_;
    band_ += step * (input - low_ - bandwidth * band_);
    return band_;
  }

 private:
  float low_ = 0;
  float band_ = 0;
};

void add_syllable(const Syllable& syllable, const VoiceTuning& voice, std::vector<float>& samples) {
  constexpr float sample_seconds = 1.0F / platform::audio_rate;
  const float seconds = syllable.seconds * voice.length;
  const int count = int(seconds / sample_seconds);
  const float first_hertz = voice.hertz * std::pow(syllable.first_pitch, voice.melody);
  const float last_hertz = voice.hertz * std::pow(syllable.last_pitch, voice.melody);
  const std::array strengths{1.0F, 0.8F * voice.brightness, 0.45F * voice.brightness};
  std::array<FormantFilter, 3> filters;
  Random random(samples.size());
  float phase = 0;
  for (int i = 0; i < count; ++i) {
    const float time = float(i) * sample_seconds;
    const float progress = time / seconds;
    const float hertz =
        mix(first_hertz, last_hertz, progress) * (1 + voice.vibrato * wave(time, 7));
    phase = fract(phase + hertz * sample_seconds);
    // The saw's drop is spread over a few samples, so that high voices do not alias.
    const float drop = 4 * hertz * sample_seconds;
    const float saw = 2 * std::min(phase / (1 - drop), (1 - phase) / drop) - 1;
    const float breath = time < syllable.aspiration ? 1 : voice.breath;
    const float source = mix(saw, random.uniform(-1, 1), breath);
    float sample = 0;
    for (std::size_t formant = 0; formant < filters.size(); ++formant) {
      const float centre =
          mix(syllable.first_vowel[formant], syllable.last_vowel[formant], progress);
      sample += strengths[formant] * filters[formant].process(source, centre * voice.formant_scale);
    }
    if (voice.ring_hertz > 0) sample *= wave(time, voice.ring_hertz);
    sample *= 1 - voice.growl * std::abs(wave(time, 17));
    samples.push_back(sample * smoothstep(0, 0.012F, time) * smoothstep(1, 0.55F, progress));
  }
}

}  // namespace

platform::Wave synthesise_voice(Voice voice, Utterance utterance) {
  constexpr float wanted_rms = 0.085F;
  constexpr float highest_peak = 0.5F;
  platform::Wave speech;
  for (const Syllable& syllable : syllables_of(utterance))
    add_syllable(syllable, voice_tunings.at(std::size_t(voice)), speech.samples);
  float energy = 0;
  for (const float sample : speech.samples) energy += sample * sample;
  const float gain = wanted_rms / std::sqrt(energy / float(speech.samples.size()));
  for (float& sample : speech.samples)
    sample = highest_peak * std::tanh(sample * gain / highest_peak);
  return speech;
}

}  // namespace rb::view
