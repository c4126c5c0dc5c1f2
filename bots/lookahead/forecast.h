// Where a player will be if it carries on as it is going. Bots aim by this. RoughForecast is the
// cheaper one, for where they only weigh a danger.
#pragma once

#include "game/movement/step.h"

namespace rb::lookahead {

/// A body with only what others can see of it: no timers and no held jump. A hook that holds a
/// player is left out too, since a forecast has nobody for it to hold.
Body visible_part(const Body& body);

/// The buttons that would keep a body going the way it is.
Input carrying_on(const Body& body);

/// How far to either side of a body's centre a shot along the unit vector `line` still hits it.
inline float half_size_across(Vec2 line) {
  constexpr float margin = 0.1F;
  return (body_width / 2 + margin) * std::abs(line.y) +
         (body_height / 2 + margin) * std::abs(line.x);
}

class Forecast {
 public:
  /// `around` is shared scratch space: its tick is overwritten, and it must outlive the forecast.
  Forecast(const Body& seen, Tick seen_at, const Terrain& terrain, Surroundings& around);

  /// The body at that tick, which must not go back. It stops short of a death, since a player
  /// would do something about it.
  const Body& at(Tick tick);

 private:
  Body body_;
  Tick tick_;
  Input input_;
  bool settled_ = false;
  const Terrain& terrain_;
  Surroundings& around_;
};

}  // namespace rb::lookahead
