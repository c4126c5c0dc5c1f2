// The ways into a hosted match, and the router's part in them.
#pragma once

#include <optional>
#include <string>

#include "engine/net/port_mapping.h"

namespace rb::app {

class Invitation {
 public:
  /// The match has `port` for UDP, and also for TCP if it `serves_page`.
  Invitation(std::uint16_t port, bool serves_page);

  net::Host lan_host() const { return lan_host_; }
  /// Empty when no page is served.
  std::string page_link(net::Host host) const;
  std::string game_link(net::Host host) const;
  /// A sentence that starts with `verb`, and names the ports to forward and where to.
  std::string forwarding_advice(std::string_view verb) const;

  /// Only the host's own choice may call this. The ports close when this object goes.
  void open_router_ports() { mapping_.emplace(port_); }
  void close_router_ports() { mapping_.reset(); }
  /// Nothing until the router is asked.
  std::optional<net::PortMapping::Status> router_status() const;

 private:
  std::uint16_t port_;
  bool serves_page_;
  net::Host lan_host_ = net::loopback_host;
  std::optional<net::PortMapping> mapping_;
};

}  // namespace rb::app
