#include "game/app/ui/menu_input.h"

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <algorithm>

namespace rb::app {
namespace {

using platform::Control;
using platform::key;
using platform::pad_axis;
using platform::pad_button;

constexpr float first_repeat = 0.38F;
constexpr float later_repeats = 0.08F;

struct MenuBinding {
  MenuCommand command;
  std::array<Control, 4> controls;
};

constexpr std::array menu_bindings{
    MenuBinding{
        MenuCommand::up,
        {key(SDL_SCANCODE_UP), key(SDL_SCANCODE_W), pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP),
         pad_axis(SDL_CONTROLLER_AXIS_LEFTY, -1)}},
    MenuBinding{
        MenuCommand::down,
        {key(SDL_SCANCODE_DOWN), key(SDL_SCANCODE_S), pad_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN),
         pad_axis(SDL_CONTROLLER_AXIS_LEFTY, 1)}},
    MenuBinding{
        MenuCommand::left,
        {key(SDL_SCANCODE_LEFT), key(SDL_SCANCODE_A), pad_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
         pad_axis(SDL_CONTROLLER_AXIS_LEFTX, -1)}},
    MenuBinding{
        MenuCommand::right,
        {key(SDL_SCANCODE_RIGHT), key(SDL_SCANCODE_D), pad_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
         pad_axis(SDL_CONTROLLER_AXIS_LEFTX, 1)}},
    MenuBinding{MenuCommand::accept,
                {key(SDL_SCANCODE_RETURN), key(SDL_SCANCODE_KP_ENTER), key(SDL_SCANCODE_SPACE),
                 pad_button(SDL_CONTROLLER_BUTTON_A)}},
    MenuBinding{MenuCommand::back, {pad_button(SDL_CONTROLLER_BUTTON_B)}},
    MenuBinding{MenuCommand::menu,
                {key(SDL_SCANCODE_ESCAPE), pad_button(SDL_CONTROLLER_BUTTON_START)}},
    MenuBinding{MenuCommand::previous_tab,
                {key(SDL_SCANCODE_Q), key(SDL_SCANCODE_PAGEUP),
                 pad_button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)}},
    MenuBinding{MenuCommand::next_tab,
                {key(SDL_SCANCODE_E), key(SDL_SCANCODE_PAGEDOWN),
                 pad_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)}},
    MenuBinding{MenuCommand::extra,
                {key(SDL_SCANCODE_DELETE), key(SDL_SCANCODE_BACKSPACE),
                 pad_button(SDL_CONTROLLER_BUTTON_X)}},
};

MenuCommand command_of(Control control) {
  for (const MenuBinding& binding : menu_bindings) {
    if (std::ranges::count(binding.controls, control) > 0) return binding.command;
  }
  return MenuCommand::none;
}

/// A stick pushed down also strays sideways, which must not change the value in a row.
bool strayed(Control control, Vec2 stick) {
  if (control.kind != Control::Kind::pad_axis) return false;
  const bool sideways = control.code / 2 == SDL_CONTROLLER_AXIS_LEFTX;
  return sideways ? std::abs(stick.y) > std::abs(stick.x) : std::abs(stick.x) > std::abs(stick.y);
}

}  // namespace

bool steers_menus(Control control) { return command_of(control) != MenuCommand::none; }

MenuCommand MenuInput::next(const platform::Devices& devices, int player, float seconds) {
  // One slow frame is not a long hold.
  until_repeat_ -= std::min(seconds, later_repeats / 2);
  for (const platform::Press& press : devices.presses()) {
    const Control control = press.control;
    if (control.on_pad() && player != platform::any_player && press.player != player) continue;
    const MenuCommand command = command_of(control);
    if (command == MenuCommand::none || strayed(control, devices.left_stick(press.player)))
      continue;
    waiting_.push_back(press);
    repeating_ = command <= MenuCommand::right ? control : Control{};
    until_repeat_ = first_repeat;
  }
  if (!waiting_.empty()) {
    const MenuCommand command = command_of(waiting_.front().control);
    player_ = waiting_.front().player;
    waiting_.pop_front();
    return command;
  }
  if (until_repeat_ > 0 || !devices.held(repeating_, player_)) return MenuCommand::none;
  until_repeat_ = later_repeats;
  return command_of(repeating_);
}

void MenuInput::clear() {
  waiting_.clear();
  repeating_ = {};
}

}  // namespace rb::app
