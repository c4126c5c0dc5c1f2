#include "bots/lookahead/forecast.h"

namespace rb::lookahead {

Input carrying_on(const Body& body) {
  constexpr float deliberate_speed = 3;
  Buttons buttons = 0;
  if (std::abs(body.velocity.x) > deliberate_speed) {
    buttons |= button::toward(sign(body.velocity.x));
  }
  if (body.hook.out()) buttons |= button::hook;
  if (body.stance == Stance::climbing && body.velocity.y != 0) {
    buttons |= body.velocity.y < 0 ? button::up : button::down;
  }
  return {buttons};
}

Body visible_part(const Body& body) {
  Body seen;
  seen.position = body.position;
  seen.velocity = body.velocity;
  if (body.hook.out() && body.hook.state != HookState::in_player) seen.hook = body.hook;
  seen.mover = body.mover;
  seen.stance = body.stance;
  seen.slope = body.slope;
  seen.on_ice = body.on_ice;
  return seen;
}

Forecast::Forecast(const Body& seen, Tick seen_at, const Terrain& terrain, Surroundings& around)
    : body_(seen), tick_(seen_at), input_(carrying_on(seen)), terrain_(terrain), around_(around) {}

const Body& Forecast::at(Tick tick) {
  for (; tick_ < tick && !settled_; ++tick_) {
    around_.map_state.tick = tick_;
    const Body next = step(body_, input_, terrain_, around_);
    const bool dies = next.life_state != LifeState::alive;
    settled_ = dies || (next.position == body_.position && next.grounded() && next.mover < 0);
    if (!dies) body_ = next;
  }
  return body_;
}

}  // namespace rb::lookahead
