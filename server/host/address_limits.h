// A rate limit for each address, and one for all of them together.
#pragma once

#include <cstdint>
#include <map>

#include "engine/core/rate_limit.h"
#include "engine/net/address.h"

namespace rb::server {

class AddressLimits {
 public:
  AddressLimits(RateLimit each, RateLimit overall) : each_(each), overall_(overall) {}

  /// Counts one request, or its bytes. What is past an address's own limit does not count overall.
  bool allows(net::Host host, double now, double cost = 1) {
    if (by_host_.size() >= most_hosts) {
      if (!cleanups_.allows(now)) return false;
      std::erase_if(by_host_, [&](const auto& entry) { return entry.second.is_full(now); });
    }
    return by_host_.try_emplace(host, each_).first->second.allows(now, cost) &&
           overall_.allows(now, cost);
  }

  /// Takes back the request that `allows` has just counted.
  void refund(net::Host host) {
    if (const auto found = by_host_.find(host); found != by_host_.end()) found->second.refund();
    overall_.refund();
  }

 private:
  static constexpr std::size_t most_hosts = 4096;

  RateLimit each_;
  RateLimit overall_;
  RateLimit cleanups_{2, 1};
  std::map<net::Host, RateLimit> by_host_;
};

}  // namespace rb::server
