#include "game/app/play/invitation.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/net/endpoint.h"

namespace rb::app {

Invitation::Invitation(std::uint16_t port, bool serves_page)
    : port_(port), serves_page_(serves_page) {
  // Homes are mostly on 192.168, and the networks of containers and virtual machines mostly not.
  const std::vector<net::Interface> networks = net::lan_interfaces();
  const auto home = std::ranges::find_if(
      networks, [](const net::Interface& network) { return network.host >> 16 == 0xC0A8; });
  if (!networks.empty()) lan_host_ = home != networks.end() ? home->host : networks.front().host;
}

std::string Invitation::page_link(net::Host host) const {
  return serves_page_ ? fmt::format("http://{}/", net::address_text({host, port_})) : "";
}

std::string Invitation::game_link(net::Host host) const {
  return fmt::format("{}{}", net::link_scheme, net::address_text({host, port_}));
}

std::string Invitation::forwarding_advice(std::string_view verb) const {
  return fmt::format("{} {} port {} to {} in the router's settings.", verb,
                     serves_page_ ? "UDP and TCP" : "UDP", port_, net::host_text(lan_host_));
}

std::optional<net::PortMapping::Status> Invitation::router_status() const {
  if (!mapping_) return {};
  return mapping_->status();
}

}  // namespace rb::app
