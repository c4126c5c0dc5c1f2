#include "game/app/play/input_mapper.h"

#include "game/client/replay_player.h"

namespace rb::app {
namespace {

constexpr float stick_dead_zone = 0.3F;
constexpr float pad_crosshair_tiles = 7;
constexpr float full_lead_tiles = 22;
constexpr float free_camera_speed = 45;

}  // namespace

Weapon cycled_weapon(const Loadout& loadout, int steps) {
  int weapon = int(loadout.held);
  for (int left = std::abs(steps), tries = 0; left > 0 && tries < 4 * weapon_count; ++tries) {
    weapon = (weapon + (steps < 0 ? weapon_count - 1 : 1)) % weapon_count;
    left -= int(usable(loadout, Weapon(weapon)));
  }
  return Weapon(weapon);
}

void InputMapper::take_aim(const Context& context, const Player& self) {
  const platform::Devices& devices = context.devices;
  if (!devices.pad_in_use()) {
    const Vec2 way = context.view.camera().to_world(devices.pointer()) - self.body.centre();
    aim_ = aim_along(way);
    reach_ = saturate(length(way) / full_lead_tiles);
    return;
  }
  reach_ = 0.3F;
  if (length(devices.right_stick()) > stick_dead_zone) {
    aim_ = aim_along(devices.right_stick());
    reach_ = 0.7F;
  } else if (const Vec2 facing = direction(aim_); facing.x * devices.left_stick().x < -0.2F) {
    aim_ = aim_along({-facing.x, facing.y});
  }
}

client::Controls InputMapper::read(const Context& context, const Player* self, bool resting) {
  client::Controls controls;
  for (int bit = 0; bit < button::count; ++bit) {
    controls.held |= Buttons(int(context.held(Action(bit))) << bit);
    controls.pressed |= Buttons(int(context.pressed(Action(bit))) << bit);
  }
  stale_ = resting ? controls.held : stale_ & controls.held;
  if (resting || self == nullptr) return {.aim = aim_};
  controls.held &= ~stale_;
  take_aim(context, *self);
  controls.aim = aim_;
  const Bindings& bindings = context.settings.bindings;
  const int steps = bindings.presses(Action::next_weapon, context.devices) -
                    bindings.presses(Action::previous_weapon, context.devices);
  if (steps != 0) controls.pressed |= select_button(cycled_weapon(self->loadout, steps));
  return controls;
}

Vec2 InputMapper::crosshair(const Context& context, const Player* self) const {
  if (!context.devices.pad_in_use() || self == nullptr) return context.devices.pointer();
  return context.view.camera().to_screen(self->body.centre() +
                                         direction(aim_) * pad_crosshair_tiles);
}

Seat Spectator::steer(const Context& context, const Scene& scene) {
  const auto axis = [&](Action less, Action more) {
    return float(context.held(more)) - float(context.held(less));
  };
  const bool attending = !context.in_menu && !context.ui.typing();
  const Vec2 way =
      attending ? Vec2{axis(Action::left, Action::right), axis(Action::up, Action::down)} : Vec2{};
  const int step =
      attending ? int(context.pressed(Action::fire)) - int(context.pressed(Action::hook)) : 0;
  if (way != Vec2{})
    free_camera_ =
        context.view.camera().world.centre() + way * (free_camera_speed * context.seconds);
  if (step != 0) free_camera_.reset();
  if (followed_ == no_seat) followed_ = scene.viewer;
  const Player* followed = scene.state.player(followed_);
  if (step != 0 || followed == nullptr || followed->spectating) {
    followed_ = client::next_to_follow(scene.state, followed_, step != 0 ? step : 1);
  }
  return free_camera_ ? no_seat : followed_;
}

}  // namespace rb::app
