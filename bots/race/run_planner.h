// Searches a course until it has a good run: harder after a failure, and again after a detour or a
// stall.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bots/race/run_search.h"

namespace rb::race {

class RunPlanner {
 public:
  /// Planners on one thread may share a field. The terrain must be a course, and outlive the field.
  RunPlanner(std::shared_ptr<const Terrain> terrain, std::shared_ptr<CourseField> field,
             const RunStyle& style, std::uint64_t seed);

  /// Simulates about this many ticks. Returns false when it has a run, or has given up.
  bool step(std::int64_t ticks);

  /// Empty when none was found.
  const std::vector<Input>& inputs() const { return inputs_; }
  /// The most gates that any search has passed.
  int gates_passed() const { return gates_passed_; }
  /// The field that it was given or, after a detour, one that keeps to the way that it found.
  const std::shared_ptr<CourseField>& field() const { return field_; }

 private:
  void end_search();

  std::shared_ptr<const Terrain> terrain_;
  std::shared_ptr<CourseField> field_;
  RunStyle style_;
  Random random_;
  std::unique_ptr<RunSearch> search_;
  int failures_ = 0;
  int retries_ = 0;  ///< For a run that does not stall.
  int gates_passed_ = 0;
  std::vector<Input> inputs_;
  bool stalls_ = false;  ///< The run in `inputs_` does.
};

}  // namespace rb::race
