// The checks that TOML text must pass before toml++ may parse it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace rb {

inline constexpr std::size_t max_toml_bytes = std::size_t{1} << 20;
/// Each part of a table header or of a key is one level, and so is each list.
inline constexpr int max_toml_depth = 32;

struct TomlFault {
  int line = 0;
  std::string cause;
};

/// Finds the first thing that toml++ would not refuse safely. It recurses once for each part of a
/// dotted key, without limit, and its behaviour is undefined for some letters outside quotes.
std::optional<TomlFault> find_toml_fault(std::string_view text);

}  // namespace rb
