#include "game/protocol/queries.h"

#include <algorithm>
#include <charconv>

#include "engine/core/hash.h"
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

int number_in(const Info& info, std::string_view key) {
  const auto found = info.find(key);
  if (found == info.end()) return 0;
  return int(std::clamp(parse_number(found->second).value_or(0), 0.0, 9999.0));
}

void add_requirements(const Requirements& requirements, Info& info) {
  // Release 0.1 compares this key with 1, and masters sort servers by it.
  info["protocol"] = std::to_string(requirements.needed);
  info["newest_protocol"] = std::to_string(requirements.newest);
  info["tuning"] = hash_text(requirements.tuning);
}

Requirements requirements_in(const Info& info) {
  const Version needed = number_in(info, "protocol");
  Requirements requirements{needed, std::max(needed, number_in(info, "newest_protocol"))};
  if (const auto found = info.find("tuning"); found != info.end()) {
    const std::string& digits = found->second;
    requirements.tuning = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), requirements.tuning, 16);
  }
  return requirements;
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
