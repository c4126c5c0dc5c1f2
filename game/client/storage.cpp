#include "game/client/storage.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <utility>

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
    lock_ = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (lock_ < 0) return;
    if (flock(lock_, LOCK_EX | LOCK_NB) == 0) break;
    close(std::exchange(lock_, -1));
  }
  net::Token stored{};
  if (pread(lock_, stored.data(), stored.size(), 0) == std::ssize(stored)) {
    secret_ = stored;
  } else if (pwrite(lock_, secret_.data(), secret_.size(), 0) != std::ssize(secret_)) {
    close(std::exchange(lock_, -1));
  }
}

SeatSecret::~SeatSecret() {
  if (lock_ >= 0) close(lock_);
}

net::Token SeatSecret::token_for(net::Address server) const {
  return net::digest(as_bytes(net::address_text(server)), secret_);
}

}  // namespace rb::client
