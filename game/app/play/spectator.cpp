#include "game/app/play/spectator.h"

#include "game/client/replay_player.h"

namespace rb::app {
namespace {

constexpr float free_camera_tiles_per_second = 45;
constexpr double watch_interval_seconds = 0.15;

/// A player who is out of a round sees their own fall for this long.
constexpr float fall_seconds = 1.5F;

}  // namespace

Seat next_survivor(const WorldState& state, Seat own, Seat from, int step) {
  const Player* self = state.player(own);
  for (const bool allies_only : {true, false}) {
    for (int count = 0; count < max_seats; ++count) {
      const int offset = step + (step < 0 ? -count : count);
      const Seat seat = (from + offset + 2 * max_seats) % max_seats;
      const Player* player = state.player(seat);
      if (player == nullptr || seat == own || player->spectating || state.is_out(seat)) continue;
      if (!allies_only || (self != nullptr && are_allies(*self, *player))) return seat;
    }
  }
  return no_seat;
}

Seat Spectator::steer(const Context& context, const Scene& scene) {
  const auto axis = [&](Action less, Action more) {
    return float(context.held(more, player_)) - float(context.held(less, player_));
  };
  const bool has_input = !context.is_busy(player_);
  const Vec2 move =
      has_input ? Vec2{axis(Action::left, Action::right), axis(Action::up, Action::down)} : Vec2{};
  const int step = has_input ? int(context.pressed(Action::fire, player_)) -
                                   int(context.pressed(Action::hook, player_))
                             : 0;
  if (move != Vec2{}) {
    free_camera_ = context.views[player_].camera().world.centre() +
                   move * (free_camera_tiles_per_second * context.seconds);
  }
  if (step != 0) free_camera_.reset();
  if (followed_ == no_seat) followed_ = scene.viewer;
  const Player* followed = scene.state.player(followed_);
  if (step != 0 || followed == nullptr || followed->spectating) {
    followed_ = client::next_to_follow(scene.state, followed_, step != 0 ? step : 1);
  }
  out_for_ = scene.state.is_out(followed_) ? out_for_ + context.seconds : 0;
  if (out_for_ > (step != 0 ? 0 : fall_seconds)) {
    const Seat next = next_survivor(scene.state, no_seat, followed_, step < 0 ? -1 : 1);
    if (next != no_seat) followed_ = next;
  }
  return free_camera_ ? no_seat : followed_;
}

std::optional<protocol::Watch> Spectator::steer_live(const Context& context, const Scene& scene) {
  const Seat seat = steer(context, scene);
  const Vec2 centre = seat == no_seat ? context.views[player_].camera().world.centre() : Vec2{};
  const protocol::Watch watch{seat, int(centre.x), int(centre.y)};
  const bool known = seat == scene.viewer && watch.x == last_sent_.x && watch.y == last_sent_.y;
  if (known || context.now < next_send_at_) return {};
  next_send_at_ = context.now + watch_interval_seconds;
  return last_sent_ = watch;
}

std::optional<protocol::Watch> Spectator::steer_while_out(const Context& context,
                                                          const Scene& scene, Seat own) {
  free_camera_.reset();
  out_for_ = scene.state.is_out(own) ? out_for_ + context.seconds : 0;
  if (out_for_ < fall_seconds) {
    followed_ = own;
    // The server would otherwise go straight back to the same player at the next death.
    if (last_sent_.seat == no_seat || last_sent_.seat == own) return {};
    return last_sent_ = {own};
  }
  const bool has_input = !context.is_busy(player_);
  const int step =
      int(context.pressed(Action::fire, player_) || context.pressed(Action::right, player_)) -
      int(context.pressed(Action::hook, player_) || context.pressed(Action::left, player_));
  const Seat next = next_survivor(scene.state, own, followed_, has_input ? step : 0);
  if (next != no_seat) followed_ = next;
  if (followed_ == scene.viewer || context.now < next_send_at_) return {};
  next_send_at_ = context.now + watch_interval_seconds;
  return last_sent_ = {followed_};
}

view::ViewOptions Spectator::view_options(const Context& context) const {
  view::ViewOptions options = context.view_options();
  options.free_camera = free_camera_;
  options.lead /= 2;
  return options;
}

}  // namespace rb::app
