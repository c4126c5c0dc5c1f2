#include "server/host/bans.h"

#include <algorithm>
#include <exception>
#include <utility>

#include "engine/core/duration.h"

namespace rb::server {

Bans::Bans(Path file, Log log)
    : file_(std::move(file)),
      log_(std::move(log)),
      stamp_(stamp_of(file_)),
      bans_(read_ban_file(file_)) {}

Bans::Stamp Bans::stamp_of(const Path& file) {
  std::error_code ignored;
  return {std::filesystem::last_write_time(file, ignored),
          std::filesystem::file_size(file, ignored)};
}

const Ban* Bans::find(net::Host host, std::int64_t now) const {
  const Ban* longest = nullptr;
  for (const Ban& ban : bans_) {
    if (ban.range.contains(host) && ban.in_force(now) &&
        (longest == nullptr || ban.outlasts(*longest)))
      longest = &ban;
  }
  return longest;
}

const Ban* Bans::find_exact(AddressRange range, std::int64_t now) const {
  const auto found = std::ranges::find_if(
      bans_, [&](const Ban& ban) { return ban.range == range && ban.in_force(now); });
  return found == bans_.end() ? nullptr : &*found;
}

std::vector<Ban> Bans::current(std::int64_t now) const {
  std::vector<Ban> bans = bans_;
  std::erase_if(bans, [&](const Ban& ban) { return !ban.in_force(now); });
  return bans;
}

void Bans::change(const BanChange& change) {
  apply_change(bans_, change);
  unsaved_.push_back(change);
}

Worker::Job Bans::sync(std::int64_t now) {
  return [this, now, file = file_, known = stamp_, count = saved_count_ + unsaved_.size(),
          changes = std::vector(unsaved_.begin(), unsaved_.end())]() -> Worker::Completion {
    // Taken first, so that a change made during the reading is seen by the next sync.
    const Stamp stamp = stamp_of(file);
    std::optional<std::vector<Ban>> stored;
    std::string problem;
    try {
      // It is read even if the changes cannot be stored, so that other servers' bans still arrive.
      if (stamp != known) stored = read_ban_file(file);
      if (!changes.empty()) stored = change_ban_file(file, changes, now);
    } catch (const std::exception& error) {
      problem = error.what();
    }
    return [this, stamp, count, problem, stored = std::move(stored)] {
      if (stored) {
        stamp_ = stamp;
        take_stored(*stored, problem.empty() ? count : 0);
      }
      note_problem(problem);
    };
  };
}

void Bans::take_stored(std::vector<Ban> stored, std::uint64_t changes_stored) {
  for (; saved_count_ < changes_stored; ++saved_count_) unsaved_.pop_front();
  bans_ = std::move(stored);
  for (const BanChange& change : unsaved_) apply_change(bans_, change);
}

void Bans::note_problem(const std::string& problem) {
  if (std::exchange(problem_, problem) == problem) return;
  if (problem.empty()) {
    log_.info("the ban file is in order again");
  } else {
    log_.warn(
        (has_unsaved() ? "bans will not survive a restart: " : "the bans stay as they were: ") +
        problem);
  }
}

std::string time_left_text(std::int64_t until, std::int64_t now) {
  return until == 0 ? "for ever" : "for " + duration_text(until - now);
}

}  // namespace rb::server
