#include "game/music/instrument.h"

#include <cmath>
#include <numbers>

namespace rb::music {
namespace {

using Harmonics = std::array<float, 8>;

struct InstrumentRow {
  std::string_view name;
  Harmonics bright;
  Harmonics mellow;
  float mellowing, attack, decay, sustain, release, vibrato;
};

// clang-format off
constexpr auto instrument_rows = std::to_array<InstrumentRow>({
    // name     bright harmonics                              mellow harmonics                  mellowing attack decay sustain release vibrato
    {"bass",    {1, .6F, .4F, .25F, .15F, .1F},               {1, .35F, .1F},                   .12F, .004F, .4F,  .6F,  .04F, 0},
    {"growl",   {1, .8F, .7F, .5F, .45F, .35F, .3F, .2F},     {1, .5F, .3F, .15F, .1F},         .09F, .004F, .25F, .55F, .03F, 0},
    {"pluck",   {1, .7F, .5F, .4F, .3F, .2F, .15F, .1F},      {1, .25F, .08F},                  .08F, .002F, .35F, 0,    .08F, 0},
    {"marimba", {1, 0, 0, .6F, 0, 0, 0, .1F},                 {1},                              .04F, .002F, .3F,  0,    .15F, 0},
    {"bell",    {1, .5F, 0, .45F, 0, .2F, 0, .2F},            {1, .2F, 0, .08F},                .3F,  .002F, .8F,  0,    .4F,  0},
    {"flute",   {1, .35F, .2F, .05F},                         {1, .18F, .06F},                  .15F, .03F,  .5F,  .8F,  .07F, .005F},
    {"reed",    {1, .1F, .55F, .08F, .35F, .05F, .2F},        {1, .05F, .35F, 0, .14F, 0, .06F}, .2F, .012F, .4F,  .7F,  .06F, .004F},
    {"brass",   {1, .7F, .55F, .45F, .35F, .25F, .18F, .12F}, {1, .55F, .35F, .2F, .12F, .06F}, .25F, .02F,  .5F,  .75F, .07F, .003F},
    {"organ",   {1, .8F, .5F, .4F, 0, .2F, 0, .15F},          {1, .7F, .3F, .3F, 0, .1F},       .06F, .008F, .3F,  .8F,  .05F, 0},
    {"pad",     {1, .45F, .3F, .18F, .1F, .05F},              {1, .35F, .15F, .06F},            1,    .18F,  2,    .7F,  .3F,  .002F},
});
// clang-format on

/// Every wave has the same power, so that a piece may change instruments and stay in balance.
Wavetable wave_of(const Harmonics& harmonics) {
  float power = 0;
  for (const float level : harmonics) power += level * level;
  Wavetable wave{};
  for (std::size_t index = 0; index < wave.size(); ++index) {
    const float angle = 2 * std::numbers::pi_v<float> * float(index) / float(wave.size() - 1);
    for (std::size_t harmonic = 0; harmonic < harmonics.size(); ++harmonic) {
      wave[index] += harmonics[harmonic] * std::sin(angle * float(harmonic + 1)) / std::sqrt(power);
    }
  }
  return wave;
}

}  // namespace

std::span<const std::string_view> instrument_names() {
  static constexpr auto names = [] {
    std::array<std::string_view, instrument_rows.size()> all;
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = instrument_rows[i].name;
    return all;
  }();
  return names;
}

const Instrument& instrument(int index) {
  static const auto instruments = [] {
    std::array<Instrument, instrument_rows.size()> all;
    for (std::size_t i = 0; i < all.size(); ++i) {
      const InstrumentRow& row = instrument_rows[i];
      all[i] = {wave_of(row.bright), wave_of(row.mellow), row.mellowing, row.attack,
                row.decay,           row.sustain,         row.release,   row.vibrato};
    }
    return all;
  }();
  return instruments.at(std::size_t(index));
}

}  // namespace rb::music
