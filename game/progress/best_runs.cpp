#include "game/progress/best_runs.h"

#include <fmt/core.h>

#include <system_error>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/core/stored_files.h"
#include "engine/core/text.h"
#include "game/map/codec.h"

namespace rb::progress {
namespace {

/// Throws Error, naming the file.
VerifiedRun read_run(const Path& file, const std::shared_ptr<const Terrain>& course) {
  const std::string content = read_file(file, max_run_file_bytes);
  try {
    return verify_run(course, decode_run(as_bytes(content)));
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", clean_text(file.string()), error.what()));
  }
}

std::string course_name(const Map& course) {
  return course.title.empty() ? "this course" : clean_text(course.title);
}

}  // namespace

Path BestRuns::file_of(const Map& course) const {
  return folder_ / (hash_text(map_hash(course)) + ".run");
}

bool BestRuns::has_file(const Map& course) const {
  std::error_code ignored;
  return std::filesystem::exists(file_of(course), ignored);
}

std::optional<VerifiedRun> BestRuns::load_while_locked(
    const std::shared_ptr<const Terrain>& course) {
  if (!has_file(course->map())) return {};
  const Path file = file_of(course->map());
  try {
    return read_run(file, course);
  } catch (const Error& error) {
    reports_.push_back(fmt::format("Your best run on {} is damaged: {}. As for the file, {}.",
                                   course_name(course->map()), error.what(), keep_aside(file)));
    return {};
  }
}

std::optional<VerifiedRun> BestRuns::load(const std::shared_ptr<const Terrain>& course) {
  // A file is replaced in one step, so only moving a damaged one aside needs the lock.
  std::optional<FolderLock> lock;
  try {
    if (!has_file(course->map())) return {};
    return read_run(file_of(course->map()), course);
  } catch (const Error& damage) {
    try {
      lock.emplace(folder_);
    } catch (const Error&) {
      reports_.push_back(fmt::format("Your best run on {} is damaged, and is left alone: {}.",
                                     course_name(course->map()), damage.what()));
      return {};
    }
  }
  return load_while_locked(course);
}

std::optional<VerifiedRun> BestRuns::offer(const std::shared_ptr<const Terrain>& course,
                                           const RaceRun& run) {
  std::optional<VerifiedRun> offered;
  try {
    offered = verify_run(course, run);
    const FolderLock lock(folder_);
    std::optional<VerifiedRun> stored = load_while_locked(course);
    if (stored && stored->ticks <= offered->ticks) return stored;
    if (!stored && has_file(course->map())) throw Error("a damaged file is in its place");
    write_file(file_of(course->map()), as_text(encode_run(run)));
  } catch (const Error& error) {
    reports_.push_back(
        fmt::format("Your run on {} is not saved: {}.", course_name(course->map()), error.what()));
  }
  return offered;
}

}  // namespace rb::progress
