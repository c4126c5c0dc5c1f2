// Which sounds a scene makes.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "engine/platform/audio.h"
#include "game/view/announcer.h"
#include "game/view/crowd_voices.h"
#include "tests/game/view/fixed_scenes.h"
#include "tests/support/paths.h"

namespace rb::view {
namespace {

TEST(CrowdVoices, ThreeHundredWalkersInUproarAreAFewVoicesThatDoNotClip) {
  constexpr int ticks = to_ticks(10);
  Scene scene = test::empty_scene(test::room(48, 27));
  for (int i = 0; i < 300; ++i) {
    test::add_walker(scene, i % 3 == 0 ? WalkerKind::zombie : WalkerKind::civilian,
                     {20 + float(i) / 40, 26}, 0)
        .input.panicking = true;
  }
  CrowdVoices crowd;
  std::map<Sound, platform::Wave> waves;
  std::vector<float> mix(std::size_t{12} * 32'000);
  std::vector<int> sounding(ticks + to_ticks(2));
  for (int tick = 0; tick < ticks; ++tick, ++scene.state.map_state.tick) {
    scene.events = {{.kind = EventKind::civilian_turned,
                     .target = walker_id(tick % 300),
                     .position = {24, 25}}};
    for (const WalkerVoice& voice : crowd.update(scene, {24, 25})) {
      platform::Wave& wave = waves[voice.sound];
      if (wave.samples.empty())
        wave = platform::load_wave(test::source_folder() / "assets/sounds" /
                                   (std::string(sound_name(voice.sound)) + ".wav"));
      for (std::size_t i = 0; i < wave.samples.size(); ++i)
        mix.at(tick * wave.rate / ticks_per_second + i) += wave.samples[i];
      for (int i = 0; i < int(wave.samples.size()) * ticks_per_second / wave.rate; ++i)
        ++sounding[tick + i];
    }
  }
  EXPECT_GE(waves.size(), 4U);
  EXPECT_LE(std::ranges::max(sounding), 4);
  EXPECT_LT(std::max(std::ranges::max(mix), -std::ranges::min(mix)), platform::Limiter::ceiling);
}

TEST(CrowdVoices, TheNearestCivilianScreamsAsItPanicsAndACalmCrowdIsQuiet) {
  Scene scene = test::empty_scene(test::room(48, 27));
  for (const float x : {5.0F, 22.0F, 40.0F})
    test::add_walker(scene, WalkerKind::civilian, {x, 26}, 4);
  CrowdVoices crowd;
  for (int tick = 0; tick < 300; ++tick, ++scene.state.map_state.tick)
    EXPECT_TRUE(crowd.update(scene, {24, 25}).empty());
  for (Walker& walker : scene.state.walkers) walker.input.panicking = true;
  const std::vector<WalkerVoice> voices = crowd.update(scene, {24, 25});
  ASSERT_EQ(voices.size(), 1U);
  EXPECT_EQ(voices[0].position.x, 22);
}

TEST(Jingles, ASplitAndAFinishSoundAheadOrBehind) {
  const Scene scene = test::race_scene();
  const Event passed{.kind = EventKind::checkpoint_passed, .actor = 0};
  const Event finished{.kind = EventKind::run_finished, .actor = 0, .amount = 600};
  const std::array slow{220, 400, 500, 650};
  const std::array fast{200, 300, 400, 550};
  EXPECT_EQ(jingle_of(passed, scene, {}), Sound::checkpoint);
  EXPECT_EQ(jingle_of(passed, scene, slow), Sound::split_ahead);
  EXPECT_EQ(jingle_of(passed, scene, fast), Sound::split_behind);
  EXPECT_EQ(jingle_of(finished, scene, slow), Sound::new_best);
  EXPECT_EQ(jingle_of(finished, scene, fast), Sound::finish);
  EXPECT_FALSE(jingle_of({.kind = EventKind::run_finished, .actor = 1}, scene, slow));
}

TEST(Jingles, ARoundIsWonOrLostByThePersonAtTheScreenAndNotByWhomItWatches) {
  Scene scene = test::rounds_scene();
  const Event ended{.kind = EventKind::round_ended, .actor = 0};
  EXPECT_EQ(jingle_of(ended, scene, {}), Sound::round_won);
  scene.self = 2;
  EXPECT_EQ(jingle_of(ended, scene, {}), Sound::round_lost);
}

TEST(Jingles, AnOutbreakEndsInVictoryOnlyWithItsQuota) {
  Scene scene = test::outbreak_scene();
  const Event results{.kind = EventKind::phase_changed, .amount = int(Phase::results)};
  EXPECT_EQ(jingle_of(results, scene, {}), Sound::defeat);
  scene.state.outbreak.rescued = scene.state.outbreak.quota;
  EXPECT_EQ(jingle_of(results, scene, {}), Sound::victory);
}

TEST(Jingles, EverybodyHearsASpreeAndTheStartOfARoundThatCanWinTheMatch) {
  Scene scene = test::rounds_scene();
  EXPECT_EQ(jingle_of({.kind = EventKind::streak, .actor = 3}, scene, {}), Sound::streak);
  const Event began{.kind = EventKind::round_began};
  EXPECT_FALSE(jingle_of(began, scene, {}));
  scene.state.players[1].score.points = scene.rules.score_limit - 1;
  EXPECT_EQ(jingle_of(began, scene, {}), Sound::match_point);
}

TEST(LeadTracker, ReportsAnOvertakingAndMatchPointOnceEachButNotATieOrASeek) {
  Scene scene = test::fight_scene();
  scene.rules.score_limit = 5;
  LeadTracker tracker;
  const auto after = [&](int ada, int bo, Tick ticks = 1) {
    scene.state.players[0].score.points = ada;
    scene.state.players[1].score.points = bo;
    scene.state.map_state.tick += ticks;
    const std::optional<LeadChange> change = tracker.update(scene);
    return change ? jingle_of(*change, scene) : std::nullopt;
  };
  EXPECT_FALSE(after(1, 0));
  EXPECT_FALSE(after(1, 1));
  EXPECT_EQ(after(1, 2), Sound::lead_lost);
  EXPECT_FALSE(after(2, 2));
  EXPECT_EQ(after(3, 2), Sound::lead_taken);
  EXPECT_EQ(after(4, 2), Sound::match_point);
  EXPECT_FALSE(after(4, 2));
  EXPECT_FALSE(after(1, 2, -to_ticks(5)));
}

}  // namespace
}  // namespace rb::view
