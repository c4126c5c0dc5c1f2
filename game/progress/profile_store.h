// The profile on disk, which any number of running copies of the game share.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "engine/core/files.h"
#include "game/progress/profile.h"

namespace rb::progress {

/// Each change locks the file, reads it afresh and adds to it, so no copy overwrites another's
/// progress. A damaged file is kept aside and rebuilt from what can be read and from a backup.
/// Nothing here throws: what goes wrong becomes a report for the player.
class ProfileStore {
 public:
  explicit ProfileStore(Path file) : file_(std::move(file)) { record({}); }

  /// As of the last change or refresh, with any gains that could not be saved yet.
  const Profile& profile() const { return profile_; }
  /// A gain that cannot be saved is kept, and saved with the next.
  void record(const Profile& gain);
  /// Takes in what other copies of the game have saved.
  void refresh() { record({}); }
  /// Whole sentences, each given once.
  std::vector<std::string> take_reports() { return std::exchange(reports_, {}); }

 private:
  void synchronise();
  Profile repair(const ReadProfile& damaged);
  Path backup() const { return file_.string() + ".backup"; }

  Path file_;
  Profile profile_;
  Profile unsaved_;
  std::vector<std::string> reports_;
  std::string last_failure_;
};

}  // namespace rb::progress
