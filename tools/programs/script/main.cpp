// ropeburn-script: the tournament's scripted opponents, as programs for --agent.
#include <algorithm>

#include "engine/core/command_line.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "tools/programs/script/script.h"

int main(int argc, char** argv) {
  using namespace rb;
  CommandLine program("ropeburn-script", "A scripted instagib opponent, to be run with --agent.");
  std::string name;
  std::uint64_t seed = 1;
  program.argument("SCRIPT", name, "stand, shuffle, charge or hang");
  program.option("--seed", seed, "The same seed makes the same choices");
  program.action([&] {
    const auto found = std::ranges::find(tool::script_names, keyword(name));
    if (found == tool::script_names.end()) {
      throw Error("no script is called '" + clean_text(name, 60) +
                  "'; there are stand, shuffle, charge and hang");
    }
    tool::Script::run_as_agent(tool::ScriptKind(found - tool::script_names.begin()), seed);
    return exit_done;
  });
  return program.run(argc, argv);
}
