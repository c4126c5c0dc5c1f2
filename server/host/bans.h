// The addresses that may not join. They take effect at once, and reach their file afterwards.
#pragma once

#include <deque>

#include "engine/core/worker.h"
#include "engine/net/address.h"
#include "server/host/ban_file.h"
#include "server/host/log.h"

namespace rb::server {

class Bans {
 public:
  /// Throws Error for a faulty file, which is left as it is: starting without it would let in
  /// everyone that it names.
  Bans(Path file, Log log);

  /// The longest of the bans that cover the address.
  const Ban* find(net::Host host, std::int64_t now) const;
  /// The ban of exactly that range.
  const Ban* find_exact(AddressRange range, std::int64_t now) const;
  std::vector<Ban> current(std::int64_t now) const;
  /// It holds from now on, and every `sync` tries to store it until one succeeds.
  void change(const BanChange& change);

  /// A job that stores the changes, and takes in those that others made to the file. Its
  /// completion must not run once this object has gone. Run all such jobs on one worker.
  Worker::Job sync(std::int64_t now);
  /// Why the last `sync` failed; empty if it did not.
  const std::string& problem() const { return problem_; }
  bool has_unsaved() const { return !unsaved_.empty(); }

 private:
  /// Tells one state of the file from another without reading it.
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
  static Stamp stamp_of(const Path& file);

  void take_stored(std::vector<Ban> stored, std::uint64_t changes_stored);
  void note_problem(const std::string& problem);

  Path file_;
  Log log_;
  Stamp stamp_;
  std::vector<Ban> bans_;
  std::deque<BanChange> unsaved_;
  std::uint64_t saved_count_ = 0;  ///< Of all the changes that have ever left `unsaved_`.
  std::string problem_;
};

/// "for ever", or such as "for 2 days 3 hours".
std::string time_left_text(std::int64_t until, std::int64_t now);

}  // namespace rb::server
