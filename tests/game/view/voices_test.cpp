// What the players' voices sound like, and when they are heard.
#include "game/view/voices.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "game/view/player_voices.h"
#include "tests/game/view/fixed_scenes.h"

namespace rb::view {
namespace {

struct VoiceFeatures {
  float seconds = 0;
  float period = 0;       ///< In samples: the lag at which the sound is most like itself.
  float periodicity = 0;  ///< How like itself it is there, from 0 for noise to 1.
  float brightness = 0;   ///< The size of its changes, as a share of its own size.
};

VoiceFeatures features_of(const platform::Wave& speech) {
  constexpr int window = 1024;
  const auto start = speech.samples.begin() + std::ssize(speech.samples) / 4;
  const auto correlation = [&](int lag) {
    return std::inner_product(start, start + window, start + lag, 0.0F);
  };
  const float energy = correlation(0);
  VoiceFeatures features{.seconds = float(speech.samples.size()) / float(speech.rate),
                         .brightness = std::sqrt(std::abs(1 - correlation(2) / energy))};
  for (int lag = 40; lag < 800; ++lag) {
    const float likeness = correlation(lag) / energy;
    if (likeness <= features.periodicity) continue;
    features.periodicity = likeness;
    features.period = float(lag);
  }
  return features;
}

TEST(Voices, AnyTwoDifferInAtLeastTwoOfPitchPaceBrightnessAndNoise) {
  const auto apart = [](float a, float b, float ratio) {
    return int(std::max(a, b) > ratio * std::min(a, b));
  };
  std::vector<VoiceFeatures> heard;
  for (int voice = 0; voice < voice_count; ++voice) {
    const VoiceFeatures a = features_of(synthesise_voice(Voice(voice), Utterance::sad));
    for (const VoiceFeatures& b : heard) {
      EXPECT_GE(apart(a.period, b.period, 1.2F) + apart(a.seconds, b.seconds, 1.09F) +
                    apart(a.brightness, b.brightness, 1.2F) +
                    apart(a.periodicity, b.periodicity, 1.3F),
                2)
          << voice << " and " << &b - heard.data();
    }
    heard.push_back(a);
  }
}

TEST(Voices, EveryUtteranceIsItsOwnAndIsShortAudibleAndFreeOfClicks) {
  for (int voice = 0; voice < voice_count; ++voice) {
    std::vector<std::vector<float>> said;
    for (int utterance = 0; utterance < utterance_count; ++utterance) {
      SCOPED_TRACE(testing::Message() << "voice " << voice << ", utterance " << utterance);
      std::vector<float> samples = synthesise_voice(Voice(voice), Utterance(utterance)).samples;
      EXPECT_LT(samples.size(), 1.1 * platform::audio_rate);
      EXPECT_NEAR(*std::ranges::max_element(samples), 0.3F, 0.2F);
      EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 0.001F);
      EXPECT_EQ(std::ranges::count(said, samples), 0);
      said.push_back(std::move(samples));
    }
  }
}

TEST(PlayerVoices, EachCriesInItsOwnVoiceAndNotAtEveryHit) {
  Scene scene = test::fight_scene();
  const Outfit& gruff = scene.state.players[1].identity.outfit = {.voice = int(Voice::gruff)};
  PlayerVoices voices;
  const auto heard = [&](std::vector<Event> events, float seconds) {
    scene.events = std::move(events);
    std::vector<Sound> sounds;
    for (const PlayerVoice& voice : voices.update(scene, seconds)) sounds.push_back(voice.sound);
    return sounds;
  };
  const auto only = [&](Utterance utterance) { return std::vector{voice_sound(gruff, utterance)}; };
  const Event hit{.kind = EventKind::hurt, .actor = 0, .target = 1};
  EXPECT_NE(voice_sound(gruff, Utterance::hurt), voice_sound({}, Utterance::hurt));
  EXPECT_EQ(heard({hit, hit}, 0), only(Utterance::hurt));
  EXPECT_TRUE(heard({hit, {.kind = EventKind::hurt, .target = walker_id(3)}}, 0.1F).empty());
  EXPECT_EQ(heard({hit, {.kind = EventKind::died, .target = 1}}, 1), only(Utterance::death));
  EXPECT_EQ(heard({{.kind = EventKind::emote, .actor = 1, .amount = int(Emote::taunt)}}, 0),
            only(Utterance::taunt));
}

}  // namespace
}  // namespace rb::view
