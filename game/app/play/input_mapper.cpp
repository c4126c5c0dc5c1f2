#include "game/app/play/input_mapper.h"

namespace rb::app {
namespace {

constexpr float stick_dead_zone = 0.3F;
constexpr float pad_crosshair_tiles = 7;
constexpr float full_lead_tiles = 22;

}  // namespace

Weapon cycled_weapon(const Loadout& loadout, int steps) {
  int weapon = int(loadout.held);
  for (int left = std::abs(steps), tries = 0; left > 0 && tries < 4 * weapon_count; ++tries) {
    weapon = (weapon + (steps < 0 ? weapon_count - 1 : 1)) % weapon_count;
    left -= int(usable(loadout, Weapon(weapon)));
  }
  return Weapon(weapon);
}

void InputMapper::update_aim(const Context& context, const Player& self) {
  const platform::Devices& devices = context.devices;
  if (!devices.pad_in_use()) {
    const Vec2 offset = context.view.camera().to_world(devices.pointer()) - self.body.centre();
    aim_ = aim_along(offset);
    camera_lead_ = saturate(length(offset) / full_lead_tiles);
    return;
  }
  camera_lead_ = 0.3F;
  if (length(devices.right_stick()) > stick_dead_zone) {
    aim_ = aim_along(devices.right_stick());
    camera_lead_ = 0.7F;
  } else if (const Vec2 facing = direction(aim_); facing.x * devices.left_stick().x < -0.2F) {
    aim_ = aim_along({-facing.x, facing.y});
  }
}

client::Controls InputMapper::read(const Context& context, const Player* self, bool blocked) {
  client::Controls controls;
  for (int bit = 0; bit < button::count; ++bit) {
    controls.held |= Buttons(int(context.held(Action(bit))) << bit);
    controls.pressed |= Buttons(int(context.pressed(Action(bit))) << bit);
  }
  ignored_ = blocked ? controls.held : ignored_ & controls.held;
  if (blocked || self == nullptr) return {.aim = aim_};
  controls.held &= ~ignored_;
  update_aim(context, *self);
  controls.aim = aim_;
  const Bindings& bindings = context.settings.bindings;
  const int steps = bindings.presses(Action::next_weapon, context.devices) -
                    bindings.presses(Action::previous_weapon, context.devices);
  if (steps != 0) controls.pressed |= select_button(cycled_weapon(self->loadout, steps));
  return controls;
}

Vec2 InputMapper::crosshair(const Context& context, const Player& self) const {
  if (!context.devices.pad_in_use()) return context.devices.pointer();
  return context.view.camera().to_screen(self.body.centre() +
                                         direction(aim_) * pad_crosshair_tiles);
}

}  // namespace rb::app
