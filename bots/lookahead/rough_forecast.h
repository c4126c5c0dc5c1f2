// A cheap Forecast, in long steps over the travel grid. It is good enough for deciding where to
// move, though not for aiming.
#pragma once

#include "bots/tactics/travel_grid.h"
#include "game/movement/body.h"

namespace rb::lookahead {

class RoughForecast {
 public:
  /// The grid must outlive the forecast.
  RoughForecast(const Body& seen, Tick seen_at, const tactics::TravelGrid& grid);

  /// The body's centre at that tick, which must not go back. It stops short of lava.
  Vec2 centre_at(Tick tick);

 private:
  void advance(float seconds);
  void move(Vec2 motion);

  Body body_;
  Tick tick_;
  float side_;  ///< Of the direction that it is supposed to hold: -1, 0 or 1.
  const tactics::TravelGrid& grid_;
};

/// The velocity of a body on a rope after a step that may be many ticks long. `rope` leads from the
/// body to the hook.
Vec2 swung(Vec2 velocity, Vec2 rope, float seconds);

}  // namespace rb::lookahead
