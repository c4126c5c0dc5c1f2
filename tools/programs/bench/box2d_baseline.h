// What the crawler is measured against: one dynamic body in a b2World, moved by the same programs.
#pragma once

#include <box2d/box2d.h>

#include "game/map/terrain.h"
#include "game/movement/input.h"

namespace rb::bench {

/// It has the terrain's polygons, and only runs, jumps and hooks, which favours it.
class Box2dBaseline {
 public:
  explicit Box2dBaseline(const Terrain& terrain);

  void place(Vec2 feet, Vec2 velocity);
  void tick(Input input);

 private:
  b2World world_;
  b2Body* body_;
  Input last_;
  std::optional<b2Vec2> anchor_;
};

}  // namespace rb::bench
