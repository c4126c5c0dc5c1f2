// The addresses that may not chat or choose a name.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "engine/net/address.h"

namespace rb::server {

struct Mute {
  std::int64_t until = 0;  ///< Unix time; 0 for ever.
  std::string name;        ///< The one that the player had when muted.
};

class Mutes {
 public:
  /// A longer mute of the same address stays. Returns the one that is now in force.
  const Mute& add(net::Host host, const Mute& mute, std::int64_t now) {
    const auto [entry, is_new] = current(now).try_emplace(host, mute);
    Mute& held = entry->second;
    if (held.until != 0 && (mute.until == 0 || mute.until > held.until)) held.until = mute.until;
    return held;
  }
  void lift(net::Host host) { by_host_.erase(host); }

  const Mute* find(net::Host host, std::int64_t now) {
    const auto found = current(now).find(host);
    return found == by_host_.end() ? nullptr : &found->second;
  }
  /// Forgets those that are over, and returns the rest.
  std::map<net::Host, Mute>& current(std::int64_t now) {
    std::erase_if(by_host_, [&](const auto& entry) {
      return entry.second.until != 0 && entry.second.until <= now;
    });
    return by_host_;
  }

 private:
  std::map<net::Host, Mute> by_host_;
};

}  // namespace rb::server
