#include "game/map/tiled/warnings.h"

#include <fmt/core.h>

#include "engine/core/text.h"
#include "game/map/tiled/document.h"

namespace rb::tiled {

void Warnings::add(std::string message, Vec2 position) {
  if (list_.size() < limit) {
    list_.push_back({std::move(message), position});
  } else if (!full()) {
    list_.push_back({fmt::format("there are more warnings than these {}", limit), {}});
  }
}

std::vector<MapWarning> Warnings::take(Vec2 origin) {
  for (MapWarning& warning : list_) {
    if (warning.position) *warning.position -= origin;
  }
  return std::move(list_);
}

std::string with_suggestion(std::string_view word, std::span<const std::string_view> known) {
  return fmt::format("{} (did you mean \"{}\"?)", in_quotes(word), nearest_word(word, known));
}

std::optional<int> find_word(std::string_view word, std::span<const std::string_view> known) {
  const auto found = std::ranges::find(known, word);
  return found == known.end() ? std::nullopt : std::optional(int(found - known.begin()));
}

}  // namespace rb::tiled
