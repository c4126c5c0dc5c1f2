// ropeburn-tool simulate: one player's path through a file of inputs.
#include <fmt/core.h>

#include "engine/core/hash.h"
#include "game/map/load.h"
#include "game/movement/inputs_file.h"
#include "game/world/world.h"
#include "tools/programs/tool/place.h"
#include "tools/programs/tool/report.h"
#include "tools/programs/tool/subcommands.h"

namespace rb::tool {
namespace {

struct SimulateOptions {
  std::string map;
  std::string inputs;
  std::string from;
};

struct Simulation {
  std::vector<Vec2> trace;
  Vec2 end;
  int health = 0;
  std::optional<Event> death;
  std::uint64_t hash = 0;
};

/// One life: a body that dies stays where it died for the rest of the inputs.
Simulation play_inputs(const std::shared_ptr<const Terrain>& terrain, Vec2 from,
                       std::span<const Input> inputs) {
  World world(terrain, Rules{}, 0);
  world.apply({.kind = Command::Kind::join, .seat = 0});
  world.apply({.kind = Command::Kind::place, .seat = 0, .position = from});
  const Player& player = *world.state().player(0);
  Simulation run;
  for (const Input& input : inputs) {
    if (player.alive) {
      world.tick({&input, 1});
      const auto death = std::ranges::find(world.events(), EventKind::died, &Event::kind);
      if (death != world.events().end()) run.death = *death;
    }
    run.trace.push_back(player.body.position);
  }
  run.end = player.body.position;
  run.health = player.vitals.health;
  run.hash = state_hash(world.state());
  return run;
}

void print_simulation_json(const Simulation& run) {
  Json report{{"alive", !run.death},
              {"ticks", run.trace.size()},
              {"health", run.health},
              {"state_hash", hash_text(run.hash)}};
  if (run.death) {
    report["death"] = {{"tick", run.death->tick}, {"cause", cause_name(run.death->cause)}};
  }
  Json& trace = report["trace"] = Json::array();
  for (const Vec2 at : run.trace) trace.push_back({rounded(at.x, 4), rounded(at.y, 4)});
  print_json(report);
}

void print_simulation(const Simulation& run) {
  if (run.death) {
    fmt::print("Died ({}) on tick {} of {}, at {:.2f}, {:.2f}.\n", cause_name(run.death->cause),
               run.death->tick, run.trace.size(), run.end.x, run.end.y);
  } else {
    fmt::print("Alive after {} ticks, at {:.2f}, {:.2f} with {} health.\n", run.trace.size(),
               run.end.x, run.end.y, run.health);
  }
  fmt::print("State hash {}\n", hash_text(run.hash));
}

}  // namespace

void add_simulate(CommandLine& program, const Output& output) {
  const auto options = std::make_shared<SimulateOptions>();
  CommandLine command = program.subcommand("simulate", "Plays a file of inputs on a map");
  command.argument("MAP", options->map, "A path, or a stock map's name");
  command.option("--inputs", options->inputs, "A file of lines like '30 right+jump 45'");
  command.require("--inputs");
  command.option("--from", options->from, "X,Y to start at, instead of the map's start");
  command.action([options, &output] {
    const auto terrain = std::make_shared<const Terrain>(load_map(options->map).map);
    const Vec2 from = options->from.empty() ? default_start(terrain->map())
                                            : parse_place("--from", options->from, *terrain);
    const Simulation run = play_inputs(terrain, from, read_inputs(options->inputs));
    output.json ? print_simulation_json(run) : print_simulation(run);
    return exit_done;
  });
}

}  // namespace rb::tool
