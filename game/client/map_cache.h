// Keeps downloaded maps between sessions.
#pragma once

#include "engine/core/files.h"
#include "engine/net/crypto.h"

namespace rb::client {

inline constexpr std::uintmax_t max_map_cache_bytes = std::uintmax_t{64} << 20;

/// Files are named by their digest, so a server never chooses a path. With an empty folder, or
/// one that cannot be written, nothing is kept.
std::optional<Bytes> cached_map(const Path& cache, const net::Token& digest);
/// Makes room by removing the maps that were used longest ago.
void cache_map(const Path& cache, ByteSpan encoded, std::uintmax_t limit = max_map_cache_bytes);

}  // namespace rb::client
