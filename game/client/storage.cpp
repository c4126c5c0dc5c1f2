#include "game/client/storage.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/stored_files.h"
#include "game/map/codec.h"

namespace rb::client {
namespace {

constexpr int most_clients = 16;

Path map_file(const Path& cache, const net::Token& digest) {
  return cache / "maps" / (net::token_text(digest) + ".map");
}

}  // namespace

std::optional<Bytes> cached_map(const Path& cache, const net::Token& digest) {
  if (cache.empty()) return {};
  try {
    const std::string content = read_file(map_file(cache, digest), max_encoded_map_bytes);
    if (net::digest(as_bytes(content)) != digest) return {};
    mark_used(map_file(cache, digest));
    return Bytes(content.begin(), content.end());
  } catch (const Error&) {
    return {};
  }
}

void cache_map(const Path& cache, ByteSpan encoded, std::uintmax_t limit) {
  if (cache.empty()) return;
  try {
    write_file(map_file(cache, net::digest(encoded)), as_text(encoded));
    prune_folder(cache / "maps", limit);
  } catch (const Error&) {
    return;  // It only costs another download.
  }
}

SeatSecret::SeatSecret(const Path& cache) {
  if (cache.empty()) return;
  std::error_code ignored;
  std::filesystem::create_directories(cache, ignored);
  for (int slot = 1; slot <= most_clients; ++slot) {
    const Path file = cache / ("seat-" + std::to_string(slot));
    if (!lock_.emplace(file, OpenFile::Access::secret).is_open()) return;
    if (lock_->try_lock()) break;
    lock_.reset();
  }
  if (!lock_) return;
  std::array<char, sizeof secret_> stored{};
  if (lock_->read_some(stored) == stored.size()) {
    std::ranges::copy(stored, secret_.begin());
  } else if (!lock_->seek(0) || !lock_->write_all(as_text(secret_))) {
    lock_.reset();
  }
}

net::Token SeatSecret::token_for(net::Address server) const {
  return net::digest(as_bytes(net::address_text(server)), secret_);
}

}  // namespace rb::client
