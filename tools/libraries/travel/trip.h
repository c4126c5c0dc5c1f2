// One bot, alone in a real World, on its way from one point to another.
#pragma once

#include "bots/lookahead/move_controller.h"
#include "bots/lookahead/style.h"
#include "game/world/world.h"

namespace rb::tool {

struct TripOrder {
  Vec2 from;
  nav::Goal goal;
  lookahead::Style style;
  std::uint64_t seed = 1;
  Tick first_tick = 0;
  int most_ticks = to_ticks(120);
};

struct TripLog {
  bool arrived = false;
  bool no_way = false;  ///< The bot knew of no route.
  int deaths = 0;
  int damage = 0;
  int planned_ticks = 0;  ///< Of the route along the graph, from the first floor that it stands on.
  int still_ticks = 0;    ///< Standing, and not for a mover, door or hazard.
  std::vector<Input> inputs;
  std::vector<Vec2> path;

  int ticks() const { return int(inputs.size()); }
};

/// The goal for a point: the pickup or the map's goal, if one is there.
nav::Goal goal_at(Vec2 point, const Map& map);

class Trip {
 public:
  Trip(const std::shared_ptr<const Terrain>& terrain, std::shared_ptr<const nav::Graph> graph,
       const TripOrder& order);

  bool over() const;
  void tick();
  /// Ticks until it is over.
  const TripLog& finish();

  const TripLog& log() const { return log_; }
  const World& world() const { return world_; }
  const nav::Navigator& navigator() const { return moves_.navigator(); }
  const lookahead::MoveController& moves() const { return moves_; }

 private:
  const Player& player() const { return world_.state().players.front(); }
  Input think();

  TripOrder order_;
  World world_;
  std::shared_ptr<const nav::Graph> graph_;
  lookahead::MoveController moves_;
  TripLog log_;
  int lost_ticks_ = 0;
};

}  // namespace rb::tool
