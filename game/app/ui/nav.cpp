#include "game/app/ui/nav.h"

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

struct Meaning {
  Nav nav;
  std::array<Control, 4> controls;
};

constexpr std::array meanings{
    Meaning{Nav::up,
            {key(SDL_SCANCODE_UP), key(SDL_SCANCODE_W), pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP),
             pad_axis(SDL_CONTROLLER_AXIS_LEFTY, -1)}},
    Meaning{Nav::down,
            {key(SDL_SCANCODE_DOWN), key(SDL_SCANCODE_S),
             pad_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN), pad_axis(SDL_CONTROLLER_AXIS_LEFTY, 1)}},
    Meaning{Nav::left,
            {key(SDL_SCANCODE_LEFT), key(SDL_SCANCODE_A),
             pad_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT), pad_axis(SDL_CONTROLLER_AXIS_LEFTX, -1)}},
    Meaning{Nav::right,
            {key(SDL_SCANCODE_RIGHT), key(SDL_SCANCODE_D),
             pad_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), pad_axis(SDL_CONTROLLER_AXIS_LEFTX, 1)}},
    Meaning{Nav::accept,
            {key(SDL_SCANCODE_RETURN), key(SDL_SCANCODE_KP_ENTER), key(SDL_SCANCODE_SPACE),
             pad_button(SDL_CONTROLLER_BUTTON_A)}},
    Meaning{Nav::back, {pad_button(SDL_CONTROLLER_BUTTON_B)}},
    Meaning{Nav::menu, {key(SDL_SCANCODE_ESCAPE), pad_button(SDL_CONTROLLER_BUTTON_START)}},
    Meaning{Nav::previous_tab,
            {key(SDL_SCANCODE_Q), key(SDL_SCANCODE_PAGEUP),
             pad_button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)}},
    Meaning{Nav::next_tab,
            {key(SDL_SCANCODE_E), key(SDL_SCANCODE_PAGEDOWN),
             pad_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)}},
    Meaning{Nav::extra,
            {key(SDL_SCANCODE_DELETE), key(SDL_SCANCODE_BACKSPACE),
             pad_button(SDL_CONTROLLER_BUTTON_X)}},
};

Nav meaning_of(Control control) {
  for (const Meaning& meaning : meanings) {
    if (std::ranges::count(meaning.controls, control) > 0) return meaning.nav;
  }
  return Nav::none;
}

/// A stick pushed down also strays sideways, which must not change the value in a row.
bool strayed(Control control, Vec2 stick) {
  if (control.kind != Control::Kind::pad_axis) return false;
  const bool sideways = control.code / 2 == SDL_CONTROLLER_AXIS_LEFTX;
  return sideways ? std::abs(stick.y) > std::abs(stick.x) : std::abs(stick.x) > std::abs(stick.y);
}

}  // namespace

Nav NavReader::next(const platform::Devices& devices, float seconds) {
  // One slow frame is not a long hold.
  until_repeat_ -= std::min(seconds, later_repeats / 2);
  for (const Control control : devices.presses()) {
    const Nav nav = meaning_of(control);
    if (nav == Nav::none || strayed(control, devices.left_stick())) continue;
    waiting_.push_back(nav);
    repeating_ = nav <= Nav::right ? control : Control{};
    until_repeat_ = first_repeat;
  }
  if (!waiting_.empty()) {
    const Nav nav = waiting_.front();
    waiting_.pop_front();
    return nav;
  }
  if (until_repeat_ > 0 || !devices.held(repeating_)) return Nav::none;
  until_repeat_ = later_repeats;
  return meaning_of(repeating_);
}

void NavReader::clear() {
  waiting_.clear();
  repeating_ = {};
}

}  // namespace rb::app
