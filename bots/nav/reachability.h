// Which floors lead to which, timing and weapons aside.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "bots/nav/edge.h"

namespace rb::nav {

/// Most floors of a map lead to and from one another. One of them is chosen as the hub, and knowing
/// which floors lead to it and from it answers nearly every question without a search.
class Reachability {
 public:
  Reachability() = default;
  /// The hub is the one of `candidates` that the most floors lead both to and from. Only
  /// edges that are `usable` count.
  Reachability(int floors, std::span<const Node> nodes, std::span<const Edge> edges,
               std::span<const int> candidates, const std::function<bool(const Edge&)>& usable);

  bool leads(int from, int to) const;
  /// By floor: whether any of `origins` leads there.
  std::vector<bool> floors_reached(std::span<const int> origins) const;
  bool from_hub(int floor) const { return from_hub_[floor]; }
  bool to_hub(int floor) const { return to_hub_[floor]; }

 private:
  std::vector<std::vector<int>> exits_;
  std::vector<bool> from_hub_;
  std::vector<bool> to_hub_;
};

}  // namespace rb::nav
