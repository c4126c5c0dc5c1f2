// One bot's legs: plans a route over the graph and presses the buttons that follow it.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "bots/nav/graph.h"
#include "bots/nav/travel_style.h"
#include "game/arsenal/loadout.h"
#include "game/movement/step.h"

namespace rb::nav {

/// What a bot knows of itself at this tick.
struct Traveller {
  Body body;
  Aim aim;  ///< Of its last Input.
  Loadout loadout;
  int health = 100;
  Moment moment;  ///< With only the switches that it knows were touched.
};

struct Goal {
  Vec2 position;    ///< Of the feet. A point in the air means the floor under it.
  int pickup = -1;  ///< The map's pickup to pass through, which may hang in mid-air.

  friend bool operator==(const Goal&, const Goal&) = default;
};

struct Steering {
  Buttons buttons = 0;
  /// Set when a move needs the aim, and within the style's turn rate of the traveller's. The Input
  /// must then carry exactly this aim. Otherwise the aim is the caller's.
  std::optional<Aim> aim;
  /// A rocket jump is under way: fire, reload and the weapon buttons are the navigator's too.
  bool needs_weapon = false;
};

enum class Progress : std::uint8_t {
  idle,  ///< No goal.
  travelling,
  waiting,  ///< For a mover, door or hazard, or riding a mover.
  arrived,
  unreachable,
};

/// Extra seconds that passing a node costs, such as for an enemy's firing line.
struct Toll {
  NodeId node = no_node;
  float seconds = 0;
};

class Navigator {
 public:
  Navigator(std::shared_ptr<const Terrain> terrain, std::shared_ptr<const Graph> graph,
            const TravelStyle& style, std::uint64_t seed);

  void set_graph(std::shared_ptr<const Graph> graph);
  void set_style(const TravelStyle& style);
  /// From 0, at leisure, to 1, where damage and risk are priced at a third.
  void set_urgency(float urgency);
  /// Replaces the tolls, for the next plan.
  void set_tolls(std::vector<Toll> tolls);

  /// Cheap when the goal has not left its floor. A move under way is finished first.
  void go_to(const Goal& goal);
  /// Drops the goal. It still lands safely and keeps out of harm's way.
  void stop();
  /// Forgets goal, route and move, as after a respawn.
  void reset();

  /// The buttons for this tick. Call it on every tick that the bot lives.
  Steering steer(const Traveller& self);
  /// Plays a move of the caller's own, such as a dodge, if a roll-out from the body's true state
  /// ends alive, unhurt and on the graph. The route is taken up again afterwards.
  bool attempt(const Program& program, const Traveller& self);

  /// As of the last `steer`.
  Progress progress() const;
  /// Whether a move is being played, which the caller should leave alone.
  bool committed() const;
  /// The edges still ahead.
  std::span<const EdgeId> route() const;
  /// The unpadded sum of the simulated ticks and waits of the last plan.
  int planned_ticks() const;
};

}  // namespace rb::nav
