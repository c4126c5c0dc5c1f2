// What the reader has to tell the mapper.
#pragma once

#include <span>

#include "game/map/load.h"

namespace rb::tiled {

/// Positions are in tiles, as Tiled shows them.
class Warnings {
 public:
  void add(std::string message, Vec2 position);
  /// No more are kept, so there is no need to word one.
  bool full() const { return list_.size() > limit; }
  /// With positions counted from `origin`.
  std::vector<MapWarning> take(Vec2 origin);

 private:
  static constexpr std::size_t limit = 1000;
  std::vector<MapWarning> list_;
};

/// `"spwan" (did you mean "spawn"?)`
std::string with_suggestion(std::string_view word, std::span<const std::string_view> known);
/// The position of `word` among the known ones.
std::optional<int> find_word(std::string_view word, std::span<const std::string_view> known);

}  // namespace rb::tiled
