// Keeps downloaded art between sessions, and finds the art of a replay's map.
#pragma once

#include <memory>

#include "engine/core/files.h"
#include "engine/net/crypto.h"
#include "game/art/map_art.h"
#include "game/map/map.h"

namespace rb::client {

inline constexpr std::uintmax_t max_art_cache_bytes = std::uintmax_t{256} << 20;

// Files are named by digests, so a server never chooses a path. With an empty folder, or one that
// cannot be written, nothing is kept.

/// Null when it is not there, or is damaged.
std::shared_ptr<const art::MapArt> cached_art(const Path& cache, const net::Token& digest);
/// Makes room by removing the art that was used longest ago.
void cache_art(const Path& cache, ByteSpan bundle, std::uintmax_t limit = max_art_cache_bytes);

/// Records that the map was played with this art.
void remember_art(const Path& cache, const Map& map, const net::Token& digest);
/// The art of the stock arena that the map is, or else what it was last played with. May be null.
std::shared_ptr<const art::MapArt> find_art(const Path& cache, const Map& map);

}  // namespace rb::client
