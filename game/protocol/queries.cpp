#include "game/protocol/queries.h"

#include <algorithm>

#include "engine/core/text.h"

namespace rb::protocol {

std::string info_value(std::string_view text) {
  std::string value = clean_text(text);
  std::ranges::replace(value, '\\', '/');
  std::ranges::replace(value, '"', '\'');
  std::ranges::replace(value, ';', ',');
  return value;
}

std::string format_info(const Info& info) {
  std::string text;
  for (const auto& [key, value] : info) text += '\\' + key + '\\' + info_value(value);
  return text;
}

Info parse_info(std::string_view text) {
  constexpr std::size_t longest_value = 128;
  const std::vector<std::string_view> parts = split(text.substr(0, text.find('\n')), '\\');
  Info info;
  for (std::size_t i = 1; i + 1 < parts.size(); i += 2) {
    info[std::string(parts[i])] = clean_text(parts[i + 1], longest_value);
  }
  return info;
}

std::vector<std::pair<std::uint32_t, std::uint16_t>> parse_server_list(std::string_view list) {
  constexpr std::size_t entry_bytes = 7;
  std::vector<std::pair<std::uint32_t, std::uint16_t>> servers;
  for (; list.size() >= entry_bytes && list[0] == '\\'; list.remove_prefix(entry_bytes)) {
    std::uint64_t bits = 0;
    for (const std::uint8_t byte : list.substr(1, entry_bytes - 1)) bits = bits << 8 | byte;
    // The end mark has port 0.
    if (std::uint16_t(bits) != 0) servers.emplace_back(bits >> 16, bits);
  }
  return servers;
}

}  // namespace rb::protocol
