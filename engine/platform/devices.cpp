#include "engine/platform/devices.h"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace rb::platform {
namespace {

/// How far each of SDL's axes must travel to count as pressed. Up and down take more than left and
/// right, so that running does not drop through a platform.
constexpr std::array<float, 6> press_travel{0.35F, 0.6F, 0.5F, 0.5F, 0.25F, 0.25F};
/// An axis must come back this much further to be released, so a trembling stick is one press.
constexpr float release_margin = 0.08F;

}  // namespace

// A system with no gamepad support still plays, so a failure here is not an error.
Devices::Devices(const Window& window) : window_(window), pointer_(window.size() / 2) {
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Devices::~Devices() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

bool Devices::pressed(Control control) const {
  return std::ranges::find(presses_, control) != presses_.end();
}

bool Devices::held(Control control) const {
  const auto holds = [&](const auto& entry) { return entry.second.held.contains(control); };
  return held_.contains(control) || std::ranges::any_of(pads_, holds);
}

Vec2 Devices::stick(int x_axis) const {
  Vec2 furthest;
  for (const auto& [id, pad] : pads_) {
    const Vec2 position{pad.axes[x_axis], pad.axes[x_axis + 1]};
    if (length(position) > length(furthest)) furthest = position;
  }
  return furthest;
}

void Devices::release_all() {
  held_.clear();
  for (auto& [id, pad] : pads_) pad = {};
}

void Devices::set(std::set<Control>& held, Control control, bool down) {
  if (!down) {
    held.erase(control);
  } else if (held.insert(control).second) {
    presses_.push_back(control);
    pad_in_use_ = control.on_pad();
  }
}

void Devices::move_axis(Pad& pad, int axis, float value) {
  if (axis >= int(pad.axes.size())) return;
  const float before = std::exchange(pad.axes[axis], value);
  for (const int side : {-1, 1}) {
    const float travel = value * float(side);
    if (travel >= press_travel[axis] && before * float(side) < press_travel[axis]) {
      set(pad.held, pad_axis(axis, side), true);
    } else if (travel < press_travel[axis] - release_margin) {
      set(pad.held, pad_axis(axis, side), false);
    }
  }
}

void Devices::unplug(int pad_id) {
  if (pads_.erase(pad_id) == 0) return;
  SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad_id));
  if (pads_.empty()) pad_in_use_ = false;
}

void Devices::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat == 0) set(held_, key(event.key.keysym.scancode), event.key.state != 0);
      break;
    case SDL_MOUSEMOTION:
      pointer_ = window_.to_pixels({float(event.motion.x), float(event.motion.y)});
      // A mouse that moves by a pixel or two was only bumped, and the gamepad keeps the aim.
      if (std::abs(event.motion.xrel) + std::abs(event.motion.yrel) > 2) pad_in_use_ = false;
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      pointer_ = window_.to_pixels({float(event.button.x), float(event.button.y)});
      set(held_, mouse_button(event.button.button), event.button.state != 0);
      break;
    case SDL_MOUSEWHEEL:
      if (event.wheel.y == 0) break;
      set(held_, wheel(event.wheel.y), true);
      set(held_, wheel(event.wheel.y), false);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      set(pads_[event.cbutton.which].held, pad_button(event.cbutton.button),
          event.cbutton.state != 0);
      break;
    case SDL_CONTROLLERAXISMOTION:
      move_axis(pads_[event.caxis.which], event.caxis.axis,
                float(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
      break;
    case SDL_CONTROLLERDEVICEADDED:
      if (SDL_GameControllerOpen(event.cdevice.which) != nullptr) {
        pads_.try_emplace(SDL_JoystickGetDeviceInstanceID(event.cdevice.which));
      }
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      unplug(event.cdevice.which);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) focused_ = true;
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        focused_ = false;
        release_all();
      }
      break;
    default:
      break;
  }
}

}  // namespace rb::platform
