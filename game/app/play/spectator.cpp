#include "game/app/play/spectator.h"

#include "game/client/replay_player.h"

namespace rb::app {
namespace {

constexpr float free_camera_tiles_per_second = 45;
constexpr double watch_interval_seconds = 0.15;

}  // namespace

Seat Spectator::steer(const Context& context, const Scene& scene) {
  const auto axis = [&](Action less, Action more) {
    return float(context.held(more)) - float(context.held(less));
  };
  const bool has_input = !context.in_menu && !context.ui.typing();
  const Vec2 move =
      has_input ? Vec2{axis(Action::left, Action::right), axis(Action::up, Action::down)} : Vec2{};
  const int step =
      has_input ? int(context.pressed(Action::fire)) - int(context.pressed(Action::hook)) : 0;
  if (move != Vec2{}) {
    free_camera_ = context.view.camera().world.centre() +
                   move * (free_camera_tiles_per_second * context.seconds);
  }
  if (step != 0) free_camera_.reset();
  if (followed_ == no_seat) followed_ = scene.viewer;
  const Player* followed = scene.state.player(followed_);
  if (step != 0 || followed == nullptr || followed->spectating) {
    followed_ = client::next_to_follow(scene.state, followed_, step != 0 ? step : 1);
  }
  return free_camera_ ? no_seat : followed_;
}

std::optional<protocol::Watch> Spectator::steer_live(const Context& context, const Scene& scene) {
  const Seat seat = steer(context, scene);
  const Vec2 centre = seat == no_seat ? context.view.camera().world.centre() : Vec2{};
  const protocol::Watch watch{seat, int(centre.x), int(centre.y)};
  const bool known = seat == scene.viewer && watch.x == last_sent_.x && watch.y == last_sent_.y;
  if (known || context.now < next_send_at_) return {};
  next_send_at_ = context.now + watch_interval_seconds;
  return last_sent_ = watch;
}

view::ViewOptions Spectator::view_options(const Context& context) const {
  view::ViewOptions options = context.view_options();
  options.free_camera = free_camera_;
  options.lead /= 2;
  return options;
}

}  // namespace rb::app
