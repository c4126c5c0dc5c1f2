#include "engine/platform/devices.h"

#include <SDL.h>

#include <utility>

namespace rb::platform {
namespace {

/// How far each of SDL's axes must travel to count as pressed. Up and down take more than left and
/// right, so that running does not drop through a platform.
constexpr std::array<float, 6> press_travel{0.35F, 0.6F, 0.5F, 0.5F, 0.25F, 0.25F};
/// And how far it must come back, so that a trembling stick is one press.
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

void Devices::release_all() { held_.clear(); }

void Devices::set(Control control, bool down) {
  if (!down) {
    held_.erase(control);
  } else if (held_.insert(control).second) {
    presses_.push_back(control);
    pad_in_use_ = control.on_pad();
  }
}

void Devices::move_axis(int axis, float value) {
  if (axis >= int(axes_.size())) return;
  const float before = std::exchange(axes_[axis], value);
  for (const int side : {-1, 1}) {
    const float travel = value * float(side);
    if (travel >= press_travel[axis] && before * float(side) < press_travel[axis]) {
      set(pad_axis(axis, side), true);
    } else if (travel < press_travel[axis] - release_margin) {
      set(pad_axis(axis, side), false);
    }
  }
}

void Devices::unplug(int pad) {
  if (pads_.erase(pad) == 0) return;
  SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
  std::erase_if(held_, [](Control control) { return control.on_pad(); });
  axes_ = {};
  if (pads_.empty()) pad_in_use_ = false;
}

void Devices::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat == 0) set(key(event.key.keysym.scancode), event.key.state != 0);
      break;
    case SDL_MOUSEMOTION:
      pointer_ = window_.to_pixels({float(event.motion.x), float(event.motion.y)});
      // A nudged desk should not take the aim from a pad.
      if (std::abs(event.motion.xrel) + std::abs(event.motion.yrel) > 2) pad_in_use_ = false;
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      pointer_ = window_.to_pixels({float(event.button.x), float(event.button.y)});
      set(mouse_button(event.button.button), event.button.state != 0);
      break;
    case SDL_MOUSEWHEEL:
      if (event.wheel.y == 0) break;
      set(wheel(event.wheel.y), true);
      set(wheel(event.wheel.y), false);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      set(pad_button(event.cbutton.button), event.cbutton.state != 0);
      break;
    case SDL_CONTROLLERAXISMOTION:
      move_axis(event.caxis.axis, float(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
      break;
    case SDL_CONTROLLERDEVICEADDED:
      if (SDL_GameControllerOpen(event.cdevice.which) != nullptr) {
        pads_.insert(SDL_JoystickGetDeviceInstanceID(event.cdevice.which));
      }
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      unplug(event.cdevice.which);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) focused_ = true;
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        focused_ = false;
        axes_ = {};
        release_all();
      }
      break;
    default:
      break;
  }
}

}  // namespace rb::platform
