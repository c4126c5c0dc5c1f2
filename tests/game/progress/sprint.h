// A flat little course, and runs on it.
#pragma once

#include <memory>

#include "game/map/codec.h"
#include "game/world/race_run.h"
#include "game/world/world.h"
#include "tests/support/drawn_map.h"

namespace rb::test {

inline std::shared_ptr<const Terrain> sprint_course() {
  Map map = drawn_map({"#                  #",  //
                       "#                  #",  //
                       "#                  #",  //
                       "# S              G #",  //
                       "####################"});
  map.title = "Sprint";
  map.checkpoints = {{{9, 0}, {10, 4}}};
  return std::make_shared<const Terrain>(map);
}

/// Crouches at the start for `delay` ticks while the clock runs, and then runs to the goal.
inline RaceRun sprint_run(const std::shared_ptr<const Terrain>& course, int delay) {
  World world(course, {.mode = Mode::race}, 0);
  world.apply({Command::Kind::join, 0});
  RaceRun run{map_hash(course->map())};
  while (world.state().racers.at(0).stage != RunStage::finished && run.inputs.size() < 2000) {
    run.inputs.push_back({std::ssize(run.inputs) < delay ? button::down : button::right});
    world.tick({&run.inputs.back(), 1});
  }
  return run;
}

}  // namespace rb::test
