#include "game/map/tiled/warnings.h"

#include <fmt/core.h>

#include <algorithm>

#include "game/map/tiled/document.h"

namespace rb::tiled {

void Warnings::add(std::string message, std::optional<Vec2> position) {
  if (const auto same = by_message_.find(message); same != by_message_.end()) {
    if (position) list_[same->second].also_at.push_back(*position);
  } else if (list_.size() < limit) {
    by_message_.emplace(message, list_.size());
    list_.push_back({std::move(message), position});
  } else if (!full()) {
    list_.push_back({fmt::format("there are more warnings than these {}", limit), {}});
  }
}

std::vector<MapWarning> Warnings::take(Vec2 origin) {
  for (MapWarning& warning : list_) {
    if (warning.position) *warning.position -= origin;
    for (Vec2& position : warning.also_at) position -= origin;
  }
  by_message_.clear();
  return std::move(list_);
}

void Errors::add(const std::string& cause) {
  std::string line = file_ + ": " + cause;
  if (std::ranges::find(causes_, line) == causes_.end()) causes_.push_back(std::move(line));
  if (causes_.size() < limit) return;
  causes_.push_back(fmt::format("{}: reading stopped after {} errors", file_, limit));
  raise();
}

void Errors::raise() const {
  if (!causes_.empty()) throw MapError(causes_);
}

bool is_slip_for(std::string_view typed, std::string_view word) {
  if (typed == word || typed.size() < 2) return false;
  // A long word is still recognised with two wrong letters side by side.
  const std::size_t most_wrong = word.size() >= 7 ? 2 : 1;
  while (!typed.empty() && !word.empty() && typed.front() == word.front()) {
    typed.remove_prefix(1);
    word.remove_prefix(1);
  }
  while (!typed.empty() && !word.empty() && typed.back() == word.back()) {
    typed.remove_suffix(1);
    word.remove_suffix(1);
  }
  const bool swapped =
      typed.size() == 2 && word.size() == 2 && typed[0] == word[1] && typed[1] == word[0];
  return swapped || std::max(typed.size(), word.size()) <= most_wrong;
}

std::string_view likely_word(std::string_view typed, std::span<const std::string_view> known) {
  const auto found =
      std::ranges::find_if(known, [&](std::string_view word) { return is_slip_for(typed, word); });
  return found == known.end() ? std::string_view() : *found;
}

std::string with_suggestion(std::string_view typed, std::span<const std::string_view> known) {
  // A shorter word turns up inside others by chance.
  constexpr std::size_t shortest_part = 5;
  std::string_view meant = likely_word(typed, known);
  for (const std::string_view word : known) {
    if (meant.empty() && word.size() >= shortest_part && typed.find(word) != std::string_view::npos)
      meant = word;
  }
  return meant.empty() ? in_quotes(typed)
                       : fmt::format("{} (did you mean {}?)", in_quotes(typed), in_quotes(meant));
}

std::optional<int> find_word(std::string_view word, std::span<const std::string_view> known) {
  const auto found = std::ranges::find(known, word);
  return found == known.end() ? std::nullopt : std::optional(int(found - known.begin()));
}

}  // namespace rb::tiled
