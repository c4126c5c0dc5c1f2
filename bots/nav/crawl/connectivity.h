// What the edges found so far connect, and so what a deep search should look for.
#pragma once

#include <span>
#include <vector>

#include "bots/nav/crawl/crawl_map.h"
#include "bots/nav/reachability.h"

namespace rb::nav {

/// Something that no known move does.
struct SearchTarget {
  enum class Kind : std::uint8_t { enter_floor, leave_floor, take_item, use_teleporter };
  /// A floor with a spawn or an item is wanted. Any other is just a ledge, unless it might be a
  /// stepping stone to something wanted that is still out of reach.
  enum class Priority : std::uint8_t { ledge, stepping_stone, wanted };

  Kind kind = Kind::enter_floor;
  int index = 0;  ///< Of the floor, item or teleporter.
  Priority priority = Priority::ledge;
  bool any_distance = false;  ///< Whether a search for it may start however far away.
};

/// Rocket jumps do not count, since a bot may have no launcher.
class Connectivity {
 public:
  /// When it is `wary`, movers that can harm their riders do not count either. A way over the tops
  /// of some crushers may never be usable in time.
  Connectivity(const CrawlMap& crawl_map, std::span<const Edge> edges, bool wary);

  /// Whether moves to and from the floor count.
  bool counts(int floor) const { return !wary_ || crawl_map_->floors()[floor].dangers.empty(); }
  /// See Reachability for the hub.
  bool from_hub(int floor) const { return reachability_.from_hub(floor); }
  bool to_hub(int floor) const { return reachability_.to_hub(floor); }
  /// Whether the hub or a spawn leads there.
  bool reached(int floor) const { return reached_[floor]; }

  std::vector<SearchTarget> targets() const;
  /// The places that the target is about: a floor's spots, an item or a teleporter's middle.
  std::vector<Vec2> places_of(const SearchTarget& target) const;
  /// The ends of each floor for which any answer above differs.
  std::vector<Vec2> changes_since(const Connectivity& earlier) const;

 private:
  void add_floor_targets(bool wanted, std::vector<SearchTarget>& targets) const;

  const CrawlMap* crawl_map_;
  bool wary_;
  Reachability reachability_;
  std::vector<bool> reached_;
  std::vector<bool> wanted_;  ///< By floor.
  std::vector<bool> taken_;   ///< By item.
};

}  // namespace rb::nav
