#include "game/app/play/input_mapper.h"

#include "game/app/play/aim_assist.h"

namespace rb::app {
namespace {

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

void InputMapper::update_aim(const Context& context, const Player& self,
                             const view::Camera& camera) {
  const platform::Devices& devices = context.devices;
  if (!devices.pad_in_use(player_)) {
    const Vec2 offset = camera.to_world(devices.pointer()) - self.body.centre();
    aim_ = aim_along(offset);
    camera_lead_ = saturate(length(offset) / full_lead_tiles);
    return;
  }
  camera_lead_ = 0.3F;
  const Vec2 stick = devices.right_stick(player_);
  if (length(stick) > float(context.settings.aim_dead_zone) / 100) {
    aim_ = aim_along(stick);
    camera_lead_ = 0.7F;
  } else if (const Vec2 facing = direction(aim_);
             facing.x * devices.left_stick(player_).x < -0.2F) {
    aim_ = aim_along({-facing.x, facing.y});
  }
}

client::Controls InputMapper::read(const Context& context, const Scene* scene, Seat seat,
                                   const view::Camera& camera, bool blocked) {
  client::Controls controls;
  for (int bit = 0; bit < button::count; ++bit) {
    controls.held |= Buttons(int(context.held(Action(bit), player_)) << bit);
    controls.pressed |= Buttons(int(context.pressed(Action(bit), player_)) << bit);
  }
  ignored_ = blocked ? controls.held : ignored_ & controls.held;
  const Player* self = scene != nullptr ? scene->state.player(seat) : nullptr;
  if (blocked || self == nullptr) return {.aim = sent_aim_};
  controls.held &= ~ignored_;
  // The emote wheel takes the mouse or the stick while it is open.
  if (!context.held(Action::emote, player_)) update_aim(context, *self, camera);
  // A hook that is aimed at the ceiling must not be drawn to a passing enemy.
  const bool throwing = (controls.held & button::hook) != 0 && !self->body.hook.caught();
  const bool assisted = context.settings.aim_assist && context.devices.pad_in_use(player_);
  controls.aim = sent_aim_ =
      assisted && !throwing ? assisted_aim(*scene, camera.world, aim_) : aim_;
  const Bindings& bindings = context.settings.bindings;
  const int steps = bindings.presses(Action::next_weapon, context.devices, player_) -
                    bindings.presses(Action::previous_weapon, context.devices, player_);
  if (steps != 0) controls.pressed |= select_button(cycled_weapon(self->loadout, steps));
  return controls;
}

Vec2 InputMapper::crosshair(const Context& context, const Player& self,
                            const view::Camera& camera) const {
  if (!context.devices.pad_in_use(player_)) return context.devices.pointer();
  return camera.to_screen(self.body.centre() + direction(sent_aim_) * pad_crosshair_tiles);
}

}  // namespace rb::app
