// Which maps a server offers, and what can be played on each. It reads each map only once.
#pragma once

#include <array>
#include <map>

#include "server/host/config.h"

namespace rb::server {

struct MapSummary {
  std::string title;
  int spawns = 0;
  bool needs_newer_client = false;
  std::array<std::optional<std::string>, mode_count> why_unplayable;

  bool suits(Mode mode) const { return !why_unplayable[int(mode)]; }
};

/// A map that players may ask for by name.
struct OfferedMap {
  std::string name;
  RotationEntry entry;
};

/// Its members read files, so a server uses it on its loader alone.
class MapCatalog {
 public:
  /// Throws Error when the map cannot be read.
  const MapSummary& summary(const std::string& source);
  /// Throws Error also when it lacks what the mode needs.
  void check_playable(const std::string& source, Mode mode);

  /// The config's rotation; or its map alone; or with neither, the stock maps that suit it.
  std::vector<RotationEntry> rotation(const Config& config);
  /// The maps that the config names, and the stock maps that suit a server like it.
  std::vector<OfferedMap> offered(const Config& config);
  std::optional<OfferedMap> find_offered(const Config& config, std::string_view name);
  /// Up to `count` other maps on which the mode could follow the map `source`, named by their
  /// titles: those that come after it in the rotation, and then stock maps, the roomy ones first.
  /// It reads no more maps than it must, and leaves out those that it cannot.
  std::vector<OfferedMap> successors(const Config& config, const std::string& source, Mode mode,
                                     std::size_t count);

 private:
  struct Known {
    MapSummary summary;
    std::string fault;  ///< Empty for a map that could be read.
  };

  std::vector<std::string> offered_arenas(const Config& config);

  std::map<std::string, Known> known_;
};

}  // namespace rb::server
