// The parts of a graph: nodes, where a body can stand, and edges, the moves between them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "bots/nav/program.h"
#include "game/map/machinery.h"

namespace rb::nav {

using NodeId = int;
using EdgeId = int;
inline constexpr NodeId no_node = -1;
inline constexpr EdgeId no_edge = -1;

struct Node {
  Vec2 position;   ///< Of the feet. On a mover, as it stands in the map file.
  int floor = 0;   ///< Nodes of one floor are joined by walking.
  int mover = -1;  ///< The mover that it rides on.

  friend bool operator==(const Node&, const Node&) = default;
};

enum class EdgeKind : std::uint8_t {
  walk,
  jump,
  drop,
  ladder,
  wall_jump,
  hook,
  pad,
  rocket_jump,
  teleport,
};
inline constexpr int edge_kind_count = int(EdgeKind::teleport) + 1;

/// A time at which a move cannot be started, because a mover would be in its way or would not be
/// there to land on: `ticks` ticks from tick `first`, and again every `period`.
struct Blackout {
  int period = 1;
  int first = 0;
  int ticks = 0;

  friend bool operator==(const Blackout&, const Blackout&) = default;
};

/// A door or hazard that a move passes between its `first` and `last` tick. All that time the
/// hazard must be off and the door open, or `shut` if the move stands on it.
struct Gate {
  bool is_door = false;
  int index = 0;
  int first = 0;
  int last = 0;
  bool shut = false;

  friend bool operator==(const Gate&, const Gate&) = default;
};

/// A switch that a move touches, and the last tick of the move at which it does.
struct Touch {
  int index = 0;
  int tick = 0;

  friend bool operator==(const Touch&, const Touch&) = default;
};

struct Edge {
  NodeId from = no_node;
  NodeId to = no_node;
  EdgeKind kind = EdgeKind::walk;
  bool learned = false;  ///< From watching a player.
  int ticks = 0;
  int damage = 0;
  float reliability = 1;  ///< The share of slightly misplaced starts that still arrive.
  float risk = 0;         ///< The share of those starts that end in death.
  int run = 0;            ///< It starts at a run to the left (-1) or right (1), or standing (0).
  int run_after = 0;      ///< The same for how it ends.
  float offset = 0;       ///< It starts this far right of `from`.
  float overshoot = 0;    ///< It ends this far right of `to`.
  int turn_rate = 0;      ///< Tenths of a degree a tick that its aim must manage.
  int pickup = -1;        ///< The mid-air item that it takes; see item_spots.h.
  std::optional<Touch> touch;
  std::vector<Blackout> blackouts;
  std::vector<Gate> gates;
  std::vector<ButtonHold> program;

  bool needs_shut_door() const { return std::ranges::any_of(gates, &Gate::shut); }
  bool needs_open_door(int door) const {
    return std::ranges::any_of(
        gates, [&](const Gate& gate) { return gate.is_door && gate.index == door && !gate.shut; });
  }
  bool timed() const { return !blackouts.empty() || !gates.empty(); }
  friend bool operator==(const Edge&, const Edge&) = default;
};

/// The ticks that running `tiles` takes.
int walking_ticks(float tiles);

inline constexpr int longest_wait_ticks = to_ticks(150);

/// Ticks from `tick` until the edge can be started, if no more switches are touched than in
/// `touched`. Empty when that is never, or more than `longest_wait_ticks` away.
std::optional<int> wait_for(const Edge& edge, Tick tick, const MapState& touched, const Map& map);

/// A blackout for each run of ticks at which `blocked`, which covers one period, is true.
void add_blackouts(const std::vector<bool>& blocked, std::vector<Blackout>& blackouts);

}  // namespace rb::nav
