// A gamepad that SDL takes for a real one, and that a test can press and unplug.
#pragma once

#include <SDL.h>

#include <string>
#include <utility>

namespace rb::test {

/// SDL must be running, and must outlive it.
class VirtualPad {
 public:
  explicit VirtualPad(std::string name) : name_(std::move(name)) { plug(); }
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;
  ~VirtualPad() { unplug(); }

  void plug() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .naxes = SDL_CONTROLLER_AXIS_MAX,
                                              .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                              .name = name_.c_str(),
                                              .userdata = &rumbles_,
                                              .Rumble = [](void* count, Uint16 low, Uint16 high) {
                                                *static_cast<int*>(count) += int(low + high > 0);
                                                return 0;
                                              }};
    joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
      tilt(trigger, -1);
  }
  void unplug() {
    if (joystick_ == nullptr) return;
    const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
    SDL_JoystickClose(std::exchange(joystick_, nullptr));
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
    }
  }
  void set(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(joystick_, button, Uint8(down));
  }
  /// From -1 to 1. A trigger rests at -1.
  void tilt(SDL_GameControllerAxis axis, float value) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, Sint16(value * SDL_JOYSTICK_AXIS_MAX));
  }
  /// How often it has been made to shake.
  int rumbles() const { return rumbles_; }

 private:
  std::string name_;
  SDL_Joystick* joystick_ = nullptr;
  int rumbles_ = 0;
};

}  // namespace rb::test
