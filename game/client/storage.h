// What a client keeps between sessions: downloaded maps, and the secret that takes a seat back.
#pragma once

#include "engine/core/open_file.h"
#include "engine/net/address.h"
#include "engine/net/crypto.h"

namespace rb::client {

inline constexpr std::uintmax_t max_map_cache_bytes = std::uintmax_t{64} << 20;

/// Files are named by their digest, so a server never chooses a path. With an empty folder, or
/// one that cannot be written, nothing is kept.
std::optional<Bytes> cached_map(const Path& cache, const net::Token& digest);
/// Makes room by removing the maps that were used longest ago.
void cache_map(const Path& cache, ByteSpan encoded, std::uintmax_t limit = max_map_cache_bytes);

/// A secret that no other running client holds, and that a restarted one gets again.
class SeatSecret {
 public:
  explicit SeatSecret(const Path& cache);

  /// Differs between servers, so that one cannot use it on another.
  net::Token token_for(net::Address server) const;

 private:
  net::Token secret_ = net::random_token();
  std::optional<OpenFile> lock_;
};

}  // namespace rb::client
