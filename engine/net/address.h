// Where a datagram comes from or goes to. ENet speaks IPv4 only.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rb::net {

inline constexpr std::uint32_t any_host = 0;
inline constexpr std::uint32_t loopback_host = 0x7F000001;

struct Address {
  std::uint32_t host = any_host;  ///< 1.2.3.4 is 0x01020304.
  std::uint16_t port = 0;

  friend auto operator<=>(const Address&, const Address&) = default;
};

/// A host's name or number, not yet looked up, and a port.
struct Endpoint {
  std::string host;
  std::uint16_t port = 0;
};

/// Reads HOST or HOST:PORT. Throws Error, naming the fault.
Endpoint parse_endpoint(std::string_view text, std::uint16_t usual_port);
/// Looks the host up, which can take seconds for a name. Throws Error when there is no such host.
Address resolve(const Endpoint& endpoint);

/// "1.2.3.4".
std::string host_text(std::uint32_t host);
/// "1.2.3.4:5".
std::string address_text(Address address);

}  // namespace rb::net
