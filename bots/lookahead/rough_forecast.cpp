#include "bots/lookahead/rough_forecast.h"

#include "bots/lookahead/forecast.h"
#include "game/movement/tuning.h"

namespace rb::lookahead {
namespace {

namespace cell = tactics::cell;

constexpr Tick longest_step_ticks = 7;
constexpr Tick longest_swing_step_ticks = 4;

}  // namespace

Vec2 swung(Vec2 velocity, Vec2 rope, float seconds) {
  const float span = std::max(length(rope), 0.1F);
  const Vec2 inward = rope / span;
  const float reel =
      std::min(tuning.reel_speed, (span - tuning.rope_shortest) * tuning.rope_easing);
  velocity.y += tuning.gravity * seconds;
  return velocity + inward * std::clamp(reel - dot(velocity, inward), 0.0F,
                                        tuning.reel_acceleration * seconds);
}

RoughForecast::RoughForecast(const Body& seen, Tick seen_at, const tactics::TravelGrid& grid)
    : body_(visible_part(seen)),
      tick_(seen_at),
      side_(float(carrying_on(seen).side())),
      grid_(grid) {}

Vec2 RoughForecast::centre_at(Tick tick) {
  const Tick longest = body_.hook.caught() ? longest_swing_step_ticks : longest_step_ticks;
  while (tick_ < tick) {
    const Tick ticks = std::min(tick - tick_, longest);
    advance(float(ticks) * tick_seconds);
    tick_ += ticks;
  }
  return body_.centre();
}

void RoughForecast::advance(float seconds) {
  Vec2& velocity = body_.velocity;
  const Vec2 before = velocity;
  if (body_.hook.caught()) {
    velocity = swung(velocity, body_.hook.tip - body_.centre(), seconds);
  } else if (body_.stance != Stance::climbing) {
    const bool too_fast = std::abs(velocity.x) > tuning.run_speed;
    const float rate = !too_fast          ? tuning.air_acceleration
                       : body_.grounded() ? tuning.run_drag
                                          : tuning.air_drag;
    velocity.x = approach(velocity.x, side_ * tuning.run_speed, rate * seconds);
    // The grid does not know of movers, so a rider keeps its height.
    if (body_.mover < 0) {
      velocity.y = std::min(velocity.y + tuning.gravity * seconds, tuning.max_fall_speed);
    }
  }
  move((before + velocity) * (seconds / 2));
}

void RoughForecast::move(Vec2 motion) {
  Vec2& feet = body_.position;
  const int steps = 1 + int(std::max(std::abs(motion.x), std::abs(motion.y)));
  Vec2 step = motion / float(steps);
  body_.stance = body_.stance == Stance::climbing ? Stance::climbing : Stance::airborne;
  for (int i = 0; i < steps; ++i) {
    const Vec2 ahead = feet + Vec2{step.x + float(sign(step.x)) * body_width / 2, 0};
    if (grid_.is(cell::open, ahead)) {
      feet.x += step.x;
    } else if (grid_.is(cell::open, ahead - Vec2{0, 0.6F})) {
      feet += {step.x, -std::min(std::abs(step.x), 0.6F)};  // Up a slope.
    } else {
      body_.velocity.x = step.x = 0;
    }
    const auto floor = float(tactics::TravelGrid::cell_at(feet).y + 1);
    const bool lands =
        step.y > 0 && feet.y + step.y > floor && body_.stance != Stance::climbing &&
        (grid_.is(cell::on_platform, feet) || !grid_.is(cell::open, {feet.x, floor + 0.5F}));
    if (lands) {
      feet.y = floor;
      body_.stance = Stance::grounded;
    } else if (grid_.is(cell::open, feet + Vec2{0, step.y})) {
      feet.y += step.y;
      continue;
    }
    body_.velocity.y = step.y = 0;
  }
}

}  // namespace rb::lookahead
