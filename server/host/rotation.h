// Which map is next. It is loaded, and its crawl begun, while the one before is still played.
#pragma once

#include "bots/nav/atlas.h"
#include "server/host/config.h"
#include "server/host/log.h"

namespace rb::server {

struct Arena {
  std::string source;  ///< The path or name that it was loaded by.
  std::string name;
  Mode mode = Mode::dm;
  std::shared_ptr<const Terrain> terrain;
  std::shared_ptr<nav::Atlas> atlas;  ///< Null until it is played or comes next.
};

/// Throws Error when the map cannot be read, or lacks what the mode needs.
Arena load_arena(const std::string& map, Mode mode);

/// The config's rotation; or its map alone; or with neither, the stock arenas that suit it.
std::vector<RotationEntry> rotation_of(const Config& config);

class Rotation {
 public:
  /// Both must outlive it.
  Rotation(const Config& config, const Log& log) : config_(config), log_(log) {}

  /// Throws Error when the config's `map`, or every map of its rotation, is unusable.
  Arena first();
  /// Skips broken maps with a warning; with none left it is `current` again.
  Arena next(const Arena& current);
  /// Once the crawl of `current` is done, begins that of the next.
  void look_ahead(const Arena& current);
  /// After the config has changed.
  void forget();

  /// Gives the arena its atlas, which is that of `other` if the map is the same.
  Arena prepared(Arena arena, const Arena& other) const;
  /// A map of the rotation or a stock arena, by its name: all that players may ask for.
  std::optional<std::string> source_of(std::string_view name) const;
  std::vector<std::string> names() const;

 private:
  std::optional<Arena> load_next();

  const Config& config_;
  const Log& log_;
  std::size_t position_ = 0;
  std::optional<Arena> upcoming_;
  bool looked_ahead_ = false;
};

}  // namespace rb::server
