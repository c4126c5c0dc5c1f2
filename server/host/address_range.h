// One IPv4 address, or a range of them such as 192.0.2.0/24.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rb::server {

struct AddressRange {
  std::uint32_t first = 0;
  int prefix_bits = 32;

  bool contains(std::uint32_t host) const {
    return prefix_bits == 0 || (host ^ first) >> (32 - prefix_bits) == 0;
  }
  friend auto operator<=>(const AddressRange&, const AddressRange&) = default;
};

/// Reads "192.0.2.7", "192.0.2.7:27860" as `status` shows it, "192.0.2.0/24" or "192.0.2.*". Bits
/// past the prefix are cleared. A prefix has 1 to 32 bits.
std::optional<AddressRange> parse_range(std::string_view text);
std::string range_text(AddressRange range);

}  // namespace rb::server
