// Where a packet comes from or goes to.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace rb::net {

/// An IPv4 address, where 1.2.3.4 is 0x01020304, or the first 64 bits of an IPv6 address. A home
/// has all the addresses that share those bits, so bans and limits must take them as one. Only
/// WebSocket players come by IPv6.
using Host = std::uint64_t;

inline constexpr Host any_host = 0;
inline constexpr Host loopback_host = 0x7F000001;

constexpr bool is_ipv6(Host host) { return host >> 32 != 0; }
constexpr bool is_loopback(Host host) { return host >> 24 == loopback_host >> 24; }
/// IPv6's loopback and its forms of IPv4 addresses give the IPv4 ones.
Host ipv6_host(const std::array<std::uint8_t, 16>& address);

struct Address {
  Host host = any_host;
  std::uint16_t port = 0;

  friend auto operator<=>(const Address&, const Address&) = default;
};

/// Reads "1.2.3.4" or "2001:db8::1".
std::optional<Host> parse_host(const std::string& text);
/// "1.2.3.4" or "2001:db8::".
std::string host_text(Host host);
/// "1.2.3.4:5" or "[2001:db8::]:5".
std::string address_text(Address address);

struct Interface {
  Host host = 0;
  Host broadcast = 0;
};
/// This machine's IPv4 networks that are up and can broadcast. It sends nothing.
std::vector<Interface> lan_interfaces();

}  // namespace rb::net
