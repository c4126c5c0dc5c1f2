// The pieces as they are read and as they sound. `.ci/long music` measures each one whole.
#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <set>

#include "engine/core/error.h"
#include "game/music/music_mixer.h"
#include "tests/support/paths.h"

namespace rb::music {
namespace {

using testing::HasSubstr;

Path music_folder() { return test::source_folder() / "assets/music"; }

Piece piece_of(const std::string& section) {
  return read_piece(DataValue::parse(R"(
    tempo = 240
    key = "A"
    scale = "minor"
    instruments = { bass = "bass", harmony = "pad", melody = "organ" }
    form = ["a"]
    [sections.a]
    )" + section,
                                     "test.toml"));
}

std::vector<float> mixed(MusicMixer& mixer, double seconds) {
  std::vector<float> stereo(2 * std::size_t(seconds * sample_rate / 480) * 480);
  for (std::size_t at = 0; at < stereo.size(); at += 960)
    mixer.add_to(std::span(stereo).subspan(at, 960));
  return stereo;
}

double loudness(std::span<const float> stereo) {
  double sum = 0;
  for (const float sample : stereo) sum += double(sample) * sample;
  return std::sqrt(sum / double(stereo.size()));
}

double strength_at(std::span<const float> stereo, double hertz) {
  double real = 0;
  double imaginary = 0;
  for (std::size_t at = 0; at < stereo.size(); at += 2) {
    const double angle = std::numbers::pi * hertz * double(at) / sample_rate;
    real += stereo[at] * std::cos(angle);
    imaginary += stereo[at] * std::sin(angle);
  }
  return std::hypot(real, imaginary);
}

TEST(Music, EveryThemeAndTheTitleHaveALongPieceWithAllItsParts) {
  const MusicMixer mixer(music_folder());
  std::vector<std::string> wanted{std::string(title_piece)};
  for (const auto& theme :
       std::filesystem::directory_iterator(test::source_folder() / "assets/themes")) {
    wanted.push_back(theme.path().filename());
  }
  for (const std::string& name : wanted) {
    ASSERT_TRUE(mixer.pieces().contains(name)) << name;
    const Piece& piece = mixer.pieces().at(name);
    EXPECT_GE(piece.seconds(), 90) << name;
    std::set<Part> parts;
    for (const Note& note : piece.notes) parts.insert(note.part);
    EXPECT_EQ(parts.size(), part_count) << name;
    EXPECT_GT(piece.ambience.wind, 0) << name;
  }
}

TEST(Music, DegreesAndChordTonesBecomeThePitchesOfTheKey) {
  const Piece piece = piece_of(R"(chords = [1, 6]
    melody = "1 - 3 . . . 7, . | 5' - - - . . . ."
    bass = "1--- .... 3... ....")");
  std::vector<std::tuple<int, int, int>> notes;
  notes.reserve(piece.notes.size());
  for (const Note& note : piece.notes) notes.emplace_back(note.step, note.steps, note.pitch);
  using N = std::tuple<int, int, int>;
  EXPECT_THAT(notes, testing::ElementsAre(N{0, 4, 33}, N{0, 4, 69}, N{4, 2, 72}, N{8, 1, 36},
                                          N{12, 2, 67}, N{16, 4, 41}, N{16, 8, 88}, N{24, 1, 45}));
}

TEST(Music, AMistakeIsNamedWithItsFile) {
  for (const auto& [line, cause] : {std::pair{"melody = \"1 2 3\"", "eight notes"},
                                    {"melody = \"1 2 3 4 5 6 7 9\"", "'9' is no note"},
                                    {"kick = \"x...\"", "whole bars"}}) {
    EXPECT_THAT(
        [&] { piece_of(std::string("chords = [1]\n") + line); },
        testing::ThrowsMessage<Error>(testing::AllOf(HasSubstr("test.toml"), HasSubstr(cause))));
  }
}

TEST(Music, ANoteIsInTuneAndComesRoundAgainWithNoClick) {
  const Piece piece = piece_of("chords = [1]\nmelody = \"1 - - - - - - -\"");
  std::vector<float> stereo(2 * std::size_t(2 * piece.seconds() * sample_rate));
  Sequencer(piece).render(stereo, false);
  const std::span<const float> repeat = std::span(stereo).last(stereo.size() / 2);
  EXPECT_GT(strength_at(repeat, 440), 20 * strength_at(repeat, hertz_of(70)));
  EXPECT_GT(strength_at(repeat, 440), 20 * strength_at(repeat, hertz_of(68)));
  float sharpest = 0;
  for (std::size_t at = 4; at < stereo.size(); at += 2) {
    sharpest = std::max(sharpest, std::abs(stereo[at] - 2 * stereo[at - 2] + stereo[at - 4]));
  }
  EXPECT_LT(sharpest, 0.02);
}

TEST(Music, ItRisesWhenUrgentDucksForAMomentAndObeysEachVolume) {
  const auto level = [](bool urgent, float ducked, float music, float ambience) {
    MusicMixer mixer(music_folder());
    mixer.set_volumes(music, ambience);
    mixer.play("foundry", urgent);
    mixed(mixer, 0.7);
    mixer.duck(ducked);
    mixed(mixer, 0.1);
    return loudness(mixed(mixer, 0.9));
  };
  const double usual = level(false, 0, 1, 0);
  EXPECT_GT(usual, 0.02);
  EXPECT_GT(level(true, 0, 1, 0), 1.15 * usual);
  EXPECT_LT(level(false, 2, 1, 0), 0.4 * usual);
  EXPECT_NEAR(level(false, 0, 0.5F, 0), usual / 2, usual / 20);
  EXPECT_GT(level(false, 0, 0, 1), 0.003);
  EXPECT_EQ(level(false, 0, 0, 0), 0);
}

TEST(Music, APieceFadesOutBeforeTheNextAndAnUnknownOneIsSilence) {
  MusicMixer mixer(music_folder());
  mixer.play(title_piece, false);
  mixed(mixer, 0.8);
  mixer.play("no such theme", false);
  EXPECT_GT(loudness(mixed(mixer, 0.8)), 0.005);
  EXPECT_EQ(loudness(mixed(mixer, 0.1)), 0);
}

}  // namespace
}  // namespace rb::music
