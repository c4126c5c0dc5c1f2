#include "server/host/address_range.h"

#include <algorithm>

#include "engine/core/text.h"

namespace rb::server {

std::optional<AddressRange> parse_range(std::string_view text) {
  text = trimmed(text);
  const bool ipv6 = std::ranges::count(text, ':') > 1;
  const bool bracketed = ipv6 && text.starts_with('[');
  const std::size_t mark =
      std::min(text.find_first_of(ipv6 && !bracketed ? "/" : "/:", bracketed ? text.find(']') : 0),
               text.size());
  std::string address(text.substr(0, mark));
  if (bracketed && address.ends_with(']')) address = address.substr(1, address.size() - 2);
  const int all_bits = ipv6 ? 128 : 32;
  int bits = all_bits;
  if (mark < text.size()) {
    const std::string digits(text.substr(mark + 1));
    if (digits.empty() || digits.size() > 5 ||
        digits.find_first_not_of("0123456789") != std::string::npos) {
      return {};
    }
    if (text[mark] == '/') bits = std::stoi(digits);
  } else if (const std::size_t star = address.find(".*"); star != std::string::npos) {
    if (address.find_first_not_of(".*", star) != std::string::npos) return {};
    bits -= 8 * int(std::ranges::count(address, '*'));
    std::ranges::replace(address, '*', '0');
  }
  const std::optional<net::Host> host = net::parse_host(address);
  if (!host || bits < 1 || bits > all_bits) return {};
  // Such as ::1, which stands for an IPv4 address.
  if (ipv6 && !net::is_ipv6(*host) && (bits < all_bits || *host == net::any_host)) return {};
  bits = std::min(bits, host_bits(*host));
  const int spare_bits = host_bits(*host) - bits;
  const net::Host first = *host >> spare_bits << spare_bits;
  if (net::is_ipv6(first) != net::is_ipv6(*host)) return {};
  return AddressRange{first, bits};
}

std::string range_text(AddressRange range) {
  const bool bare = range.is_one_host() && !net::is_ipv6(range.first);
  return net::host_text(range.first) + (bare ? "" : "/" + std::to_string(range.prefix_bits));
}

}  // namespace rb::server
