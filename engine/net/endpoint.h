// A server as people name it, by a host and a port or by a link, and finding its address.
#pragma once

#include <future>
#include <optional>
#include <string>
#include <string_view>

#include "engine/net/address.h"

namespace rb::net {

inline constexpr std::string_view link_scheme = "ropeburn://";

/// A host's name or number, not yet looked up, and a port.
struct Endpoint {
  enum class Kind : std::uint8_t {
    plain,      ///< HOST:PORT, or ropeburn://HOST:PORT.
    page,       ///< An http: or https: link to the server's own page.
    websocket,  ///< A ws: or wss: link.
  };

  std::string host;  ///< An IPv6 address, which only a link can have, keeps its brackets.
  std::uint16_t port = 0;
  Kind kind = Kind::plain;
  bool secure = false;
  std::string folder = "/";     ///< Of a link. It ends in a slash.
  std::uint16_t game_port = 0;  ///< The UDP port to try for a page that cannot be asked for it.
};

/// Reads HOST or HOST:PORT. Throws Error, naming the fault.
Endpoint parse_endpoint(std::string_view text, std::uint16_t usual_port);
/// The same, or a link as people paste it. A page's `?connect=` names the server in its place.
Endpoint parse_server(std::string_view text, std::uint16_t usual_port);
/// Looks the host up, which can take seconds for a name. Throws Error when there is no such host.
Address resolve(const Endpoint& endpoint);

/// Finds the address to dial, on another thread. For a page, that takes asking its server.
class Lookup {
 public:
  explicit Lookup(const Endpoint& endpoint);
  /// Nothing while it is under way. Throws Error when there is no such server.
  std::optional<Address> address() const {
    if (result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return {};
    return result_.get();
  }

 private:
  std::shared_future<Address> result_;
};

}  // namespace rb::net
