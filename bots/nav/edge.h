// The parts of a graph: places to stand, and moves between them with all that they depend on.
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

enum class EdgeKind : std::uint8_t { walk, jump, drop, ladder, wall_jump, hook, pad, rocket_jump };

/// The phases of one or two movers at which a move works, found by trying it every `stride` ticks.
struct Window {
  int period = 0;  ///< 0 when it works at any time.
  int stride = 1;
  std::vector<bool> open;

  friend bool operator==(const Window&, const Window&) = default;
};

/// A door that must be open or `shut`, or a hazard off, from the move's `first` tick to its `last`.
struct Gate {
  bool is_door = false;
  int index = 0;
  int first = 0;
  int last = 0;
  bool shut = false;

  friend bool operator==(const Gate&, const Gate&) = default;
};

/// A switch that the move is on, for the last time at its `tick`.
struct Touch {
  int index = 0;
  int tick = 0;

  friend bool operator==(const Touch&, const Touch&) = default;
};

struct Edge {
  NodeId from = no_node;
  NodeId to = no_node;
  EdgeKind kind = EdgeKind::walk;
  int ticks = 0;
  int damage = 0;
  float reliability = 1;  ///< Share of sloppy starts that still arrive.
  float risk = 0;         ///< Share of sloppy starts that die.
  bool learned = false;   ///< From watching a player.
  int run = 0;            ///< It starts at a run toward this side, or standing.
  int run_after = 0;      ///< The same for how it ends.
  float offset = 0;       ///< It starts this far right of `from`.
  float overshoot = 0;    ///< It ends this far right of `to`.
  int turn_rate = 0;      ///< Tenths of a degree a tick that its aim must manage.
  int pickup = -1;        ///< One that it passes through, which no floor reaches.
  std::optional<Touch> touch;
  Window window;
  std::vector<Gate> gates;
  std::vector<ButtonHold> program;

  bool needs_shut_door() const { return std::ranges::any_of(gates, &Gate::shut); }
  bool timed() const { return window.period != 0 || !gates.empty(); }
  friend bool operator==(const Edge&, const Edge&) = default;
};

/// The ticks that running `tiles` takes.
int walking_ticks(float tiles);

/// Ticks from `tick` until the edge can be started, if no more switches are touched than in
/// `touched`. Empty when that is never, or more than a couple of minutes away.
std::optional<int> wait_for(const Edge& edge, Tick tick, const MapState& touched, const Map& map);

}  // namespace rb::nav
