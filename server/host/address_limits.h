// A rate limit for each address, and one for all of them together.
#pragma once

#include <cstdint>
#include <map>

#include "engine/core/rate_limit.h"

namespace rb::server {

class AddressLimits {
 public:
  AddressLimits(RateLimit each, RateLimit overall) : each_(each), overall_(overall) {}

  /// Counts one request. Those that an address makes past its own limit do not count overall.
  bool allows(std::uint32_t host, double now) {
    if (by_host_.size() >= most_hosts) {
      if (!cleanups_.allows(now)) return false;
      std::erase_if(by_host_, [&](const auto& entry) { return entry.second.is_full(now); });
    }
    return by_host_.try_emplace(host, each_).first->second.allows(now) && overall_.allows(now);
  }

  /// Gives an address its whole allowance back.
  void reset(std::uint32_t host) { by_host_.erase(host); }

 private:
  static constexpr std::size_t most_hosts = 4096;

  RateLimit each_;
  RateLimit overall_;
  RateLimit cleanups_{2, 1};
  std::map<std::uint32_t, RateLimit> by_host_;
};

}  // namespace rb::server
