// Where a datagram comes from or goes to. ENet speaks IPv4 only.
#pragma once

#include <cstdint>
#include <future>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rb::net {

inline constexpr std::uint32_t any_host = 0;
inline constexpr std::uint32_t loopback_host = 0x7F000001;

constexpr bool is_loopback(std::uint32_t host) { return host >> 24 == loopback_host >> 24; }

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

/// The same on another thread.
class Lookup {
 public:
  explicit Lookup(const Endpoint& endpoint);
  /// Nothing while it is under way. Throws Error when there is no such host.
  std::optional<Address> address() const;

 private:
  std::shared_future<Address> result_;
};

/// Reads "1.2.3.4".
std::optional<std::uint32_t> parse_host(const std::string& text);

struct Interface {
  std::uint32_t host = 0;
  std::uint32_t broadcast = 0;
};
/// This machine's IPv4 networks that are up and can broadcast. It sends nothing.
std::vector<Interface> lan_interfaces();

/// "1.2.3.4".
std::string host_text(std::uint32_t host);
/// "1.2.3.4:5".
std::string address_text(Address address);

}  // namespace rb::net
