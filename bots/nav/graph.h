// What the crawler found: places to stand and moves between them. Immutable, and shared by all
// bots.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bots/nav/program.h"
#include "game/map/terrain.h"

namespace rb::nav {

using NodeId = int;
using EdgeId = int;
inline constexpr NodeId no_node = -1;

struct Node {
  Vec2 position;   ///< Of the feet. On a mover, as it stands in the map file.
  int floor = 0;   ///< Nodes of one floor are joined by walking.
  int mover = -1;  ///< The mover that it rides on.
};

enum class EdgeKind : std::uint8_t { walk, jump, drop, ladder, wall_jump, hook, pad, rocket_jump };

struct Edge {
  NodeId from = no_node;
  NodeId to = no_node;
  EdgeKind kind = EdgeKind::walk;
  int ticks = 0;
  int damage = 0;
  float reliability = 1;  ///< Share of sloppy starts that still arrive.
  bool learned = false;   ///< From watching a player.
  Program program;
};

class Graph {
 public:
  std::span<const Node> nodes() const;
  /// Sorted by `from`; an EdgeId is a position in here.
  std::span<const Edge> edges() const;
  std::span<const Edge> edges_from(NodeId node) const;

  /// The node nearest to a body with its feet here, on the floor that it stands on or is above.
  /// With no floor below, the nearest of any; no_node only when the graph is empty.
  NodeId locate(Vec2 feet) const;
  /// Where a bot stands to take the map's pickup, or starts the move that passes through it;
  /// no_node when nothing reaches it.
  NodeId pickup_node(int pickup) const;
  /// In constant time.
  bool connects(NodeId from, NodeId to) const;
};

}  // namespace rb::nav
