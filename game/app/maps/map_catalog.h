// The maps that the menus offer: the stock arenas, the stock courses and the player's own.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "game/world/rules.h"

namespace rb::app {

struct CatalogMap {
  enum class Kind : std::uint8_t { arena, course, own };

  std::string source;  ///< A stock name or a path.
  Kind kind = Kind::arena;
  std::string title;
  std::shared_ptr<const Map> map;  ///< Null until it has been read, and when it cannot be.
  std::string problem;             ///< Why it cannot be read.

  /// Why the mode cannot be played on it; empty when it can, or the map has yet to be read.
  std::string obstacle(Mode mode) const;
};

class MapCatalog {
 public:
  static constexpr std::size_t max_own_maps = 500;

  /// Reads the stock maps, and lists those in `own_folder`; an empty path lists none.
  explicit MapCatalog(const Path& own_folder);

  /// Lists a path or a name among the player's own maps, unless it is empty or listed already.
  void include(const std::string& source);
  /// Reads one more of the player's maps. Call it once a frame, so that a full folder stalls none.
  void read_next();
  bool complete() const { return unread_ == maps_.size(); }

  const std::vector<CatalogMap>& maps() const { return maps_; }
  /// These give null for a map that is not listed.
  const CatalogMap* find(std::string_view source) const;
  const CatalogMap* find(const Map& map) const;
  /// The stock maps that suit the mode, then all of the player's own: a mapper wants to be told why
  /// a map does not play.
  std::vector<const CatalogMap*> offered_for(Mode mode) const;

 private:
  std::vector<CatalogMap> maps_;
  std::size_t unread_ = 0;
};

/// maps/ in the data folder.
Path own_maps_folder();

}  // namespace rb::app
