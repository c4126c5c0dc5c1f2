#include "game/progress/profile_store.h"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>

#include "engine/core/error.h"
#include "engine/core/stored_files.h"
#include "engine/core/text.h"
#include "engine/core/toml_limits.h"

namespace rb::progress {
namespace {

/// With no file, an empty profile comes back, and no problem.
ReadProfile read_profile(const Path& file) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return {};
  try {
    return parse_profile(read_file(file, max_toml_bytes), clean_text(file.string()));
  } catch (const Error& fault) {
    return {.problems = {fault.what()}};
  }
}

/// The better of each value in two copies of one profile.
Profile best_of(Profile one, Profile other) {
  for (const CareerField& field : career_fields) {
    std::int64_t& figure = one.career.*field.figure;
    figure = std::max(figure, std::exchange(other.career.*field.figure, 0));
  }
  one.add(other);
  return one;
}

}  // namespace

Profile ProfileStore::repair(const ReadProfile& damaged) {
  std::string report = damaged.problems.front();
  if (damaged.problems.size() > 1)
    report += fmt::format(" (and {} more)", damaged.problems.size() - 1);
  report += report.ends_with('?') ? " " : ". ";
  if (damaged.too_new) throw Error(report + "It is left alone");
  const std::string whereabouts = keep_aside(file_);
  std::error_code ignored;
  if (std::filesystem::exists(file_, ignored)) throw Error(report + "It cannot be moved aside");
  const Profile spare = read_profile(backup()).profile;
  reports_.push_back(fmt::format("The profile is damaged: {}{} As for the damaged file, {}.",
                                 report,
                                 spare != Profile{} ? "Your progress is restored from its backup."
                                                    : "All that could be read is kept.",
                                 whereabouts));
  return best_of(spare, damaged.profile);
}

void ProfileStore::synchronise() {
  // A file is replaced in one step, so merely reading it needs no lock, nor a folder to write in.
  ReadProfile read = read_profile(file_);
  if (read.problems.empty() && unsaved_ == Profile{}) {
    profile_ = read.profile;
    return;
  }
  const FolderLock lock(file_.parent_path());
  read = read_profile(file_);
  profile_ = read.problems.empty() ? read.profile : repair(read);
  profile_.add(unsaved_);
  remove_abandoned_drafts(file_.parent_path());
  const std::string content = format_profile(profile_);
  write_file(file_, content);
  unsaved_ = {};
  last_failure_.clear();
  try {
    write_file(backup(), content);
  } catch (const Error&) {
    return;  // The profile itself is saved, and the older backup stands.
  }
}

void ProfileStore::record(const Profile& gain) {
  profile_.add(gain);
  unsaved_.add(gain);
  try {
    synchronise();
  } catch (const Error& error) {
    if (std::exchange(last_failure_, error.what()) != error.what())
      reports_.push_back(fmt::format("Your progress cannot be saved: {}.", error.what()));
  }
}

}  // namespace rb::progress
