// ropeburn-tool: maps, bots, replays and servers from the command line.
#include "tools/programs/tool/subcommands.h"

int main(int argc, char** argv) {
  using namespace rb::tool;
  rb::CommandLine program("ropeburn-tool", "Checks maps, runs bots and tests servers.");
  Output output;
  program.flag("--json", output.json, "Print one JSON object instead of text for people");
  for (const auto add : {add_check, add_crawl, add_course, add_medals, add_simulate, add_match,
                         add_replay, add_swarm, add_admin, add_trips, add_tournament, add_modes}) {
    add(program, output);
  }
  return program.run(argc, argv);
}
