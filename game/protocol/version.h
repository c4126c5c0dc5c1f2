// The versions of the protocol and of replays, and which of them a match needs.
#pragma once

#include <cstdint>

#include "game/world/rules.h"

namespace rb::protocol {

/// One number covers messages, events, snapshots and replays. Every row of their tables names the
/// version that brought it, so speaking an older version is leaving the later rows out.
using Version = int;

inline constexpr Version oldest_version = 1;
inline constexpr Version newest_version = 2;

/// What `tuning_fingerprint` gave in release 0.1, whose servers do not list theirs.
inline constexpr std::uint64_t first_release_tuning = 0x5e75ea688c6768ed;

/// The lowest version that can express the map and the mode.
Version needed_version(const Map& map, Mode mode);

}  // namespace rb::protocol
