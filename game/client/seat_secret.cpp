#include "game/client/seat_secret.h"

#include <algorithm>

namespace rb::client {
namespace {

constexpr int most_clients = 16;

}  // namespace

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
