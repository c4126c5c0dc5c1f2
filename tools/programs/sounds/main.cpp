// ropeburn-sounds: writes the files of assets/sounds.
#include "engine/core/command_line.h"
#include "engine/core/files.h"
#include "tools/programs/sounds/synth.h"

int main(int argc, char** argv) {
  rb::CommandLine program("ropeburn-sounds", "Synthesises the game's sounds.");
  std::string folder;
  program.argument("FOLDER", folder, "Where to write them, such as assets/sounds");
  program.action([&] {
    for (const rb::tool::Recipe& recipe : rb::tool::recipes()) {
      rb::write_file(rb::Path(folder) / (std::string(recipe.name) + ".wav"), synthesise(recipe));
    }
    return rb::exit_done;
  });
  return program.run(argc, argv);
}
