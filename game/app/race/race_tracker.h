// Follows the player's runs in a race, local or online: stores the best, and finds the ghosts,
// splits and medals that the HUD shows.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "game/app/hud/race_records.h"
#include "game/app/race/bot_runs.h"
#include "game/progress/best_runs.h"
#include "game/progress/profile_store.h"
#include "game/world/scene.h"

namespace rb::app {

/// Notes the time in the profile, with its medal if the bot's run is known. Saves only a change.
void record_course(progress::ProfileStore& profile, const Map& course, std::uint64_t hash,
                   int ticks, const VerifiedRun* bot);

class RaceTracker {
 public:
  /// The arguments must outlive it.
  RaceTracker(progress::ProfileStore& profile, progress::BestRuns& best_runs, BotRuns& bot_runs)
      : profile_(profile), best_runs_(best_runs), bot_runs_(bot_runs) {}

  /// Call it every frame, in any mode, with the player's runs that have finished since the last.
  void update(const Scene& scene, Seat seat, std::span<const RaceRun> finished);
  /// Empty outside a race.
  const RaceRecords& records() const { return records_; }

 private:
  void enter(const Scene& scene);
  void take_finished(const RaceRun& run);
  void place_ghosts(const Scene& scene, const Racer& racer);

  progress::ProfileStore& profile_;
  progress::BestRuns& best_runs_;
  BotRuns& bot_runs_;
  std::shared_ptr<const Terrain> course_;
  std::uint64_t hash_ = 0;
  std::shared_ptr<const VerifiedRun> best_;
  /// `best_` as it was before the present run finished, which is what that run is compared with.
  std::shared_ptr<const VerifiedRun> rival_;
  std::shared_ptr<const VerifiedRun> bot_;
  RaceRecords records_;
};

}  // namespace rb::app
