#include "engine/net/address.h"

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <cctype>
#include <thread>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/net/enet_library.h"

namespace rb::net {
namespace {

constexpr std::size_t longest_host_name = 253;

std::uint32_t host_of(const sockaddr* address) {
  return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}

}  // namespace

Endpoint parse_endpoint(std::string_view text, std::uint16_t usual_port) {
  const std::vector<std::string_view> parts = split(trimmed(text), ':');
  const auto fault = [&](std::string_view why) {
    return Error(fmt::format("'{}' is not HOST or HOST:PORT: {}", clean_text(text, 80), why));
  };
  if (parts.size() > 2) throw fault("only IPv4 is supported");
  const std::string_view host = parts.front();
  if (host.empty()) throw fault("the host is missing");
  if (host.size() > longest_host_name || !std::ranges::all_of(host, [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_';
      })) {
    throw fault("a host has only letters, digits, dots and hyphens");
  }
  if (parts.size() == 1) return {std::string(host), usual_port};
  const double port = parse_number(parts.back()).value_or(0);
  if (port < 1 || port > 65535 || port != double(int(port))) throw fault("a port is 1 to 65535");
  return {std::string(host), std::uint16_t(port)};
}

std::optional<std::uint32_t> parse_host(const std::string& text) {
  ENetAddress address{};
  if (enet_address_set_host_ip(&address, text.c_str()) != 0) return {};
  // Some builds of ENet also take short forms such as "3", which to an admin is a player's number.
  const std::uint32_t host = from_enet(address).host;
  return host_text(host) == text ? std::optional(host) : std::nullopt;
}

Address resolve(const Endpoint& endpoint) {
  if (const auto host = parse_host(endpoint.host)) return {*host, endpoint.port};
  start_enet();
  ENetAddress address{ENET_HOST_ANY, endpoint.port};
  if (enet_address_set_host(&address, endpoint.host.c_str()) != 0) {
    throw Error(fmt::format("no host is called '{}'", clean_text(endpoint.host, 80)));
  }
  return from_enet(address);
}

Lookup::Lookup(const Endpoint& endpoint) {
  std::packaged_task<Address()> task([endpoint] { return resolve(endpoint); });
  result_ = task.get_future();
  if (parse_host(endpoint.host)) {
    task();
  } else {
    // A lookup cannot be cancelled, and nobody should have to wait for one that is not wanted.
    std::thread(std::move(task)).detach();
  }
}

std::optional<Address> Lookup::address() const {
  if (result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return {};
  return result_.get();
}

std::string host_text(std::uint32_t host) {
  return fmt::format("{}.{}.{}.{}", host >> 24, host >> 16 & 255, host >> 8 & 255, host & 255);
}

std::string address_text(Address address) {
  return fmt::format("{}:{}", host_text(address.host), address.port);
}

std::vector<Interface> lan_interfaces() {
  std::vector<Interface> found;
  ifaddrs* list = nullptr;
  if (getifaddrs(&list) != 0) return found;
  for (const ifaddrs* entry = list; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
        (entry->ifa_flags & (IFF_UP | IFF_BROADCAST)) != (IFF_UP | IFF_BROADCAST)) {
      continue;
    }
    const std::uint32_t host = host_of(entry->ifa_addr);
    found.push_back({host, host | ~host_of(entry->ifa_netmask)});
  }
  freeifaddrs(list);
  return found;
}

}  // namespace rb::net
