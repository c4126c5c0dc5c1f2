#include "engine/net/address.h"

#include <fmt/format.h>

#include <span>

#include "engine/net/system_sockets.h"

namespace rb::net {
namespace {

std::uint64_t big_endian(std::span<const std::uint8_t> bytes) {
  std::uint64_t number = 0;
  for (const std::uint8_t byte : bytes) number = number << 8 | byte;
  return number;
}

}  // namespace

Host ipv6_host(const std::array<std::uint8_t, 16>& address) {
  const Host network = big_endian(std::span(address).first(8));
  const std::uint64_t rest = big_endian(std::span(address).last(8));
  if (is_ipv6(network)) return network;
  if (network == 0 && rest == 1) return loopback_host;
  return network == 0 && rest >> 32 == 0xFFFF ? rest & 0xFFFFFFFF : any_host;
}

std::optional<Host> parse_host(const std::string& text) {
  // inet_pton would stop at a null byte, and leave the rest of the text unchecked.
  if (text.find('\0') != std::string::npos) return {};
  std::array<std::uint8_t, 16> bytes{};
  if (inet_pton(AF_INET6, text.c_str(), bytes.data()) == 1) return ipv6_host(bytes);
  if (inet_pton(AF_INET, text.c_str(), bytes.data()) != 1) return {};
  // Some systems also take leading zeros, and do not agree on what they mean.
  const Host host = big_endian(std::span(bytes).first(4));
  return host_text(host) == text ? std::optional(host) : std::nullopt;
}

std::string host_text(Host host) {
  if (!is_ipv6(host))
    return fmt::format("{}.{}.{}.{}", host >> 24, host >> 16 & 255, host >> 8 & 255, host & 255);
  std::string text;
  for (; host != 0; host <<= 16) text += fmt::format("{:x}:", host >> 48);
  return text + ':';
}

std::string address_text(Address address) {
  const std::string host = host_text(address.host);
  return fmt::format("{}:{}", is_ipv6(address.host) ? '[' + host + ']' : host, address.port);
}

}  // namespace rb::net
