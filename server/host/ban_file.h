// The file of bans, which several servers and a host's editor may all change.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "server/host/address_range.h"

namespace rb::server {

struct Ban {
  AddressRange range;
  std::int64_t until = 0;  ///< Unix time; 0 for ever.
  std::string name;
  std::string reason;

  bool in_force(std::int64_t now) const { return until == 0 || until > now; }
  bool outlasts(const Ban& other) const {
    return other.until != 0 && (until == 0 || until > other.until);
  }
  friend bool operator==(const Ban&, const Ban&) = default;
};

struct BanChange {
  Ban ban;
  bool lifts = false;
};

/// A new ban replaces one of the same range only if that one does not outlast it.
void apply_change(std::vector<Ban>& bans, const BanChange& change);

/// No bans when there is no file. Throws Error, naming the line, for a faulty one.
std::vector<Ban> read_ban_file(const Path& file);

/// Reads the file, applies the changes, drops the bans that are over, and writes it, all under a
/// lock. Entries that stay keep their text and comments. Returns what the file now holds. Throws
/// Error, and leaves the file alone, when it is faulty, would grow too large, or cannot be written.
std::vector<Ban> change_ban_file(const Path& file, std::span<const BanChange> changes,
                                 std::int64_t now);

}  // namespace rb::server
