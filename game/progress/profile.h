// What a player has achieved, and its form as a file.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/progress/career.h"
#include "game/world/race_medals.h"

namespace rb::progress {

inline constexpr std::size_t max_rung_id_bytes = 40;
inline constexpr std::size_t max_course_title_bytes = 64;
/// A profile holds at most this many rungs, and as many courses. Later ones are not noted.
inline constexpr std::size_t max_profile_entries = 4000;

/// The best that the player has done on one course. The run itself is in best_runs.h.
struct CourseRecord {
  std::string title;
  int ticks = 0;
  Medal medal = Medal::none;

  friend bool operator==(const CourseRecord&, const CourseRecord&) = default;
};

/// Either a whole profile, or a gain that is to be added to one.
struct Profile {
  bool training_offered = false;
  /// The skill, from 1 to 5, that `auto` has settled on. Empty until it has been played against.
  std::optional<float> auto_level;
  std::set<std::string> rungs_won;                ///< By id.
  std::map<std::uint64_t, CourseRecord> courses;  ///< By the map's hash.
  Career career;

  /// Nothing that is achieved is lost by it, so gains may be added in any order. Only `auto_level`
  /// is replaced.
  void add(const Profile& gain);
  friend bool operator==(const Profile&, const Profile&) = default;
};

struct ReadProfile {
  Profile profile;                    ///< All that could be read.
  std::vector<std::string> problems;  ///< Each names the file, the line and the cause.
  bool too_new = false;               ///< A later release wrote it, so it is not damaged.
};

/// As TOML.
std::string format_profile(const Profile& profile);
ReadProfile parse_profile(std::string_view content, const std::string& file_name);

}  // namespace rb::progress
