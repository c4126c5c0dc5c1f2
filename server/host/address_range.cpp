#include "server/host/address_range.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/net/address.h"

namespace rb::server {

std::optional<AddressRange> parse_range(std::string_view text) {
  text = trimmed(text);
  const std::size_t mark = std::min(text.find_first_of("/:"), text.size());
  std::string address(text.substr(0, mark));
  int bits = 32;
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
  const std::optional<std::uint32_t> host = net::parse_host(address);
  if (!host || bits < 1 || bits > 32) return {};
  return AddressRange{*host >> (32 - bits) << (32 - bits), bits};
}

std::string range_text(AddressRange range) {
  return net::host_text(range.first) +
         (range.prefix_bits == 32 ? "" : "/" + std::to_string(range.prefix_bits));
}

}  // namespace rb::server
