// ropeburn-music: renders every piece, and checks its length, key, loudness, peak and seam.
#include <fmt/core.h>

#include <ctime>

#include "engine/core/command_line.h"
#include "game/music/music_mixer.h"
#include "tools/programs/music/measure.h"

namespace {

using namespace rb;

bool check(const std::string& name, const music::Piece& piece, const std::string& samples_folder) {
  const std::size_t repeat =
      std::size_t(piece.steps) * std::size_t(piece.step_seconds() * music::sample_rate);
  std::vector<float> stereo(2 * (repeat + music::sample_rate));
  const std::clock_t began = std::clock();
  music::Sequencer(piece).render(stereo, false);
  const double cpu_share = double(std::clock() - began) / CLOCKS_PER_SEC / piece.seconds();
  const tool::MusicMeasures figures = tool::measure_music(piece, stereo, repeat);
  const bool holds = piece.seconds() >= 90 && figures.loudness > -24 && figures.loudness < -21 &&
                     figures.peak < -3 && figures.in_key > 0.9 && figures.seam <= 1;
  fmt::print("{:<10} {:>7.0f} {:>8.1f} {:>8.1f} {:>7.1f} {:>5.1f} {:>6.1f}% {:>5.2f} {:>5.2f}%{}\n",
             name, piece.seconds(), figures.loudness, figures.quietest, figures.loudest,
             figures.peak, 100 * figures.in_key, figures.seam, 100 * cpu_share,
             holds ? "" : "  misses");
  if (!samples_folder.empty()) {
    write_file(Path(samples_folder) / (name + ".f32"),
               {reinterpret_cast<const char*>(stereo.data()), stereo.size() * sizeof(float)});
  }
  return holds;
}

}  // namespace

int main(int argc, char** argv) {
  CommandLine program("ropeburn-music",
                      "Measures the music; status 1 when a piece misses a target.");
  std::string folder;
  std::string samples_folder;
  program.argument("FOLDER", folder, "Of the pieces, such as assets/music");
  program.option("--samples", samples_folder,
                 "Write each piece to this folder, as raw stereo floats at 48 kHz");
  program.action([&] {
    const music::MusicMixer mixer(folder);
    fmt::print("piece      seconds loudness quietest loudest  peak  in key  seam    CPU\n");
    bool holds = !mixer.pieces().empty();
    for (const auto& [name, piece] : mixer.pieces()) holds &= check(name, piece, samples_folder);
    return holds ? exit_done : exit_negative;
  });
  return program.run(argc, argv);
}
