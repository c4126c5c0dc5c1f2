// Limits how fast an address can guess the join password.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>

#include "engine/net/address.h"

namespace rb::server {

/// No limit covers all addresses together, since that would let one visitor keep the rest out.
class PasswordGuard {
 public:
  /// How long until the address may try again; 0 when it may now.
  double seconds_to_wait(net::Host host, double now) const {
    const auto found = forgiven_at_.find(host);
    if (found == forgiven_at_.end()) return 0;
    return std::max(found->second - now - (guesses_at_once - 1) * seconds_per_guess, 0.0);
  }

  void count_wrong_guess(net::Host host, double now) {
    if (forgiven_at_.size() >= most_hosts && !forgiven_at_.contains(host)) {
      forgiven_at_.erase(std::ranges::min_element(forgiven_at_, {}, &Times::value_type::second));
    }
    double& forgiven_at = forgiven_at_.try_emplace(host, now).first->second;
    forgiven_at = std::max(forgiven_at, now) + seconds_per_guess;
  }

 private:
  using Times = std::map<net::Host, double>;
  static constexpr int guesses_at_once = 5;
  static constexpr double seconds_per_guess = 10;
  static constexpr std::size_t most_hosts = 4096;

  Times forgiven_at_;  ///< When each address has all of its guesses back.
};

}  // namespace rb::server
