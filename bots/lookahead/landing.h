// Finds presses that bring an imagined body safely to rest. A bot plays no plan without them.
#pragma once

#include <optional>

#include "bots/lookahead/press.h"
#include "bots/nav/graph.h"

namespace rb::lookahead {

struct Landing {
  Plan presses;
  int damage = 0;
};

struct LandingRules {
  const nav::Graph& graph;
  /// A floor is safe when the graph leads from it to this node, or always if this is no_node.
  nav::NodeId onward = nav::no_node;
  int turn_rate = 0;
  int health = 0;
  bool hook = true;
};

/// Whether the body is on a floor where it can stop, and stay for as long as it likes.
bool can_rest(const Body& body, const nav::Graph& graph);

/// Safe is: standing on such a floor, hanging from a ladder or from fixed ground where no
/// lava or machinery reaches, or still being bounced about by jump pads after a while. Nothing when
/// none of the few ways that it tries gets there.
std::optional<Landing> find_landing(const State& state, const LandingRules& rules,
                                    nav::Simulator& simulator);

}  // namespace rb::lookahead
