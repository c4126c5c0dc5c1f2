#include "game/world/outbreak_state.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb {

std::span<const std::string_view> difficulty_names() {
  static constexpr std::array<std::string_view, difficulty_count> names{"easy", "normal", "hard"};
  return names;
}

Difficulty parse_difficulty(std::string_view name) {
  const auto names = difficulty_names();
  const auto found = std::ranges::find(names, keyword(name));
  if (found != names.end()) return Difficulty(found - names.begin());
  throw Error(fmt::format("unknown difficulty '{}': the difficulties are {}", clean_text(name, 40),
                          fmt::join(names, ", ")));
}

}  // namespace rb
