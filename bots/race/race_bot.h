// A seated bot in a race. It plans a run, plays it, restarts, and tries another.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bots/race/run_planner.h"

namespace rb::race {

/// What a racer knows of its own run.
struct RaceView {
  bool playing = false;  ///< Buttons work in this phase.
  bool alive = false;
  bool ready = false;  ///< It is at the start, and its clock has not begun.
  bool finished = false;
  Aim aim;  ///< Of its last input.
};

/// How a bot of this skill, from 1 to 5, runs a course.
RunStyle run_style(float skill);

/// Nobody can interfere with a run, so the bot plans all of it beforehand: at the start, where the
/// clock waits, or during the run before.
class RaceBot {
 public:
  /// See RunPlanner for the field.
  RaceBot(std::shared_ptr<const Terrain> terrain, std::shared_ptr<CourseField> field,
          std::uint64_t seed);

  /// Call it on every tick. It simulates about `thinking_ticks` toward its next run.
  Input think(const RaceView& view, float skill, int thinking_ticks);

 private:
  void plan(float skill, int thinking_ticks);
  Input begin_run(const RaceView& view, float skill);

  std::shared_ptr<const Terrain> terrain_;
  std::shared_ptr<CourseField> field_;
  Random random_;
  std::optional<RunPlanner> planner_;
  std::vector<Input> next_run_;
  std::vector<Input> run_;
  std::size_t played_ = 0;
  std::size_t slips_at_ = 0;  ///< Where in the run it lets go by mistake; its size for nowhere.
  int idle_ticks_ = 0;
  bool has_finished_ = false;
  int failed_plans_ = 0;  ///< Before its first run.
};

}  // namespace rb::race
