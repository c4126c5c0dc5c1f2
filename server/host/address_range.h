// One address, or a range of them such as 192.0.2.0/24 or 2001:db8::/48.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/net/address.h"

namespace rb::server {

/// How many bits of such an address tell one home from another.
constexpr int host_bits(net::Host host) { return net::is_ipv6(host) ? 64 : 32; }

struct AddressRange {
  net::Host first = 0;
  int prefix_bits = host_bits(first);

  bool is_one_host() const { return prefix_bits == host_bits(first); }
  bool contains(net::Host host) const {
    return net::is_ipv6(host) == net::is_ipv6(first) &&
           (prefix_bits == 0 || (host ^ first) >> (host_bits(first) - prefix_bits) == 0);
  }
  friend auto operator<=>(const AddressRange&, const AddressRange&) = default;
};

/// Reads "192.0.2.7", "192.0.2.7:27860" as `status` shows it, "192.0.2.0/24" or "192.0.2.*", and
/// the first three for IPv6. Bits past the prefix are cleared. A prefix has at least one bit, and
/// one of over 64 stands for all 64.
std::optional<AddressRange> parse_range(std::string_view text);
std::string range_text(AddressRange range);

}  // namespace rb::server
