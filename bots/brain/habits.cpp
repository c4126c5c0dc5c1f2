#include "bots/brain/habits.h"

#include "bots/lookahead/forecast.h"
#include "game/movement/tuning.h"

namespace rb::brain {
namespace {

/// Older evidence fades, so that about this much of it counts.
constexpr float remembered_ticks = 300;
/// A jump that is rising more slowly than this is nearly over, cut or not.
constexpr float rising_speed = 6;

}  // namespace

Dodge vertical_dodge(const Body& body) {
  if (body.hook.caught()) return Dodge::let_go;
  const bool rising = body.stance == Stance::airborne && body.velocity.y < -rising_speed;
  return rising ? Dodge::cut_jump : Dodge::jump;
}

void Habits::count(Dodge dodge, bool happened, int ticks) {
  Count& count = counts_[int(dodge)];
  const float kept = 1 - float(ticks) / remembered_ticks;
  count = {count.dodges * kept + float(happened), count.ticks * kept + float(ticks)};
}

void Habits::watch(const Body& before, const Body& after, int ticks) {
  const int side = lookahead::carrying_on(after).side();
  if (side != 0 || lookahead::carrying_on(before).side() != 0) {
    count(Dodge::turn, side != 0 && side == -side_, ticks);
  }
  if (side != 0) side_ = side;

  const float free_fall = tuning.gravity * float(ticks) * tick_seconds;
  switch (vertical_dodge(before)) {
    case Dodge::let_go:
      return count(Dodge::let_go, !after.hook.caught(), ticks);
    case Dodge::cut_jump:
      return count(Dodge::cut_jump, after.velocity.y - before.velocity.y > 1.5F * free_fall, ticks);
    default:
      if (before.grounded()) count(Dodge::jump, vertical_dodge(after) != Dodge::jump, ticks);
  }
}

}  // namespace rb::brain
