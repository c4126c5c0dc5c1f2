// The fastest run on each course, stored as its buttons in a file named after the map's hash.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/files.h"
#include "game/world/race_run.h"

namespace rb::progress {

/// A file holds no time: every time comes from simulating the buttons again. One that fails that
/// is kept aside. Running copies of the game may share the folder. Nothing here throws: what goes
/// wrong becomes a report for the player.
class BestRuns {
 public:
  explicit BestRuns(Path folder) : folder_(std::move(folder)) {}

  std::optional<VerifiedRun> load(const std::shared_ptr<const Terrain>& course);
  /// Stores the run unless the stored one is as fast. Returns the faster of the two, even when it
  /// could not be stored.
  std::optional<VerifiedRun> offer(const std::shared_ptr<const Terrain>& course,
                                   const RaceRun& run);
  /// Whether there is a file to load, which is quicker to ask than to make a Terrain.
  bool has_file(const Map& course) const;
  /// Whole sentences, each given once.
  std::vector<std::string> take_reports() { return std::exchange(reports_, {}); }

 private:
  Path file_of(const Map& course) const;
  std::optional<VerifiedRun> load_while_locked(const std::shared_ptr<const Terrain>& course);

  Path folder_;
  std::vector<std::string> reports_;
};

}  // namespace rb::progress
