// What the reader has to tell the mapper: warnings, errors, and guesses at what was meant.
#pragma once

#include <map>
#include <span>

#include "game/map/load.h"

namespace rb::tiled {

/// Warnings with the same words become one, with several places.
class Warnings {
 public:
  /// `position` is in tiles, as Tiled shows it.
  void add(std::string message, std::optional<Vec2> position = {});
  /// No more are kept, so there is no need to word one.
  bool full() const { return list_.size() > limit; }
  /// With positions counted from `origin`.
  std::vector<MapWarning> take(Vec2 origin);

 private:
  static constexpr std::size_t limit = 200;
  std::vector<MapWarning> list_;
  std::map<std::string, std::size_t> by_message_;
};

/// The reasons to refuse a map, gathered so that the mapper sees them all at once.
class Errors {
 public:
  /// `file` is the map's name as it is shown, and goes in front of each.
  explicit Errors(std::string file) : file_(std::move(file)) {}

  /// Throws MapError when there are so many that reading on is of no use.
  void add(const std::string& cause);
  /// Does the work. If that throws an Error, records it after `place`, and returns false.
  template <class Work>
  bool attempt(const std::string& place, Work work) {
    try {
      work();
      return true;
    } catch (const MapError&) {
      throw;
    } catch (const Error& error) {
      add(place.empty() ? error.what() : place + ": " + error.what());
      return false;
    }
  }
  bool empty() const { return causes_.empty(); }
  /// Throws MapError if there are any.
  void raise() const;

 private:
  static constexpr std::size_t limit = 100;
  std::string file_;
  std::vector<std::string> causes_;
};

/// Whether `typed` is not `word`, but differs from it only by a slip of the keys.
bool is_slip_for(std::string_view typed, std::string_view word);
/// The known word that `typed` is a slip for; empty when none is that near.
std::string_view likely_word(std::string_view typed, std::span<const std::string_view> known);
/// `"spwan" (did you mean "spawn"?)`, or just `"tree"` when no known word is near it or in it.
std::string with_suggestion(std::string_view typed, std::span<const std::string_view> known);
/// The position of `word` among the known ones.
std::optional<int> find_word(std::string_view word, std::span<const std::string_view> known);

}  // namespace rb::tiled
