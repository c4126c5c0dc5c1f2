#include "engine/platform/devices.h"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace rb::platform {
namespace {

/// An axis must come back this much further to be released, so a trembling stick is one press.
constexpr float release_margin = 0.08F;

/// How far one of SDL's axes must travel to count as pressed. Up and down take more than left and
/// right, so that running does not drop through a platform.
float press_travel(int axis, float dead_zone) {
  return std::array{dead_zone, std::max(0.6F, dead_zone + 0.2F), 0.5F, 0.5F, 0.25F, 0.25F}[axis];
}

constexpr bool is_among(int owner, int player) { return player == any_player || owner == player; }

}  // namespace

// A system with no gamepad support still plays, so a failure here is not an error.
Devices::Devices(const Window& window) : window_(window), pointer_(window.size() / 2) {
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Devices::~Devices() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

void Devices::begin_frame() {
  presses_.clear();
  pad_events_.clear();
}

bool Devices::pressed(Control control) const {
  return std::ranges::count(presses_, control, &Press::control) > 0;
}

bool Devices::held(Control control, int player) const {
  const auto holds = [&](const auto& entry) {
    return is_among(entry.second.player, player) && entry.second.held.contains(control);
  };
  return (is_among(0, player) && held_.contains(control)) || std::ranges::any_of(pads_, holds);
}

Vec2 Devices::stick(int x_axis, int player) const {
  Vec2 furthest;
  for (const auto& [id, pad] : pads_) {
    const Vec2 position{pad.axes[x_axis], pad.axes[x_axis + 1]};
    if (is_among(pad.player, player) && length(position) > length(furthest)) furthest = position;
  }
  return furthest;
}

bool Devices::pad_in_use(int player) const {
  if (player == any_player) return pad_in_use_;
  return player != 0 || first_device_.value_or(no_pad) != no_pad;
}

std::optional<int> Devices::user_of(PadId pad) const {
  const int player = pads_.at(pad).player;
  return player != 0 || first_device_ == pad ? std::optional(player) : std::nullopt;
}

bool Devices::has_spare_pad() const {
  return std::ranges::any_of(pads_, [&](const auto& entry) { return !user_of(entry.first); });
}

void Devices::assign(PadId pad, int player) {
  if (!pads_.contains(pad)) return;
  pads_[pad].player = player;
  if (player != 0 && first_device_ == pad) first_device_ = no_pad;
  std::erase_if(presses_, [&](const Press& press) { return press.pad == pad; });
}

void Devices::rumble(int player, float low, float high, float seconds) const {
  const auto motor = [](float share) { return Uint16(std::clamp(share, 0.0F, 1.0F) * 0xFFFF); };
  for (const auto& [id, pad] : pads_) {
    if (user_of(id) != player) continue;
    SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(id), motor(low), motor(high),
                             Uint32(seconds * 1000));
  }
}

void Devices::release_all() {
  held_.clear();
  for (auto& [id, pad] : pads_) {
    pad.held.clear();
    pad.axes = {};
  }
}

void Devices::set(PadId pad, Control control, bool down) {
  std::set<Control>& held = pad == no_pad ? held_ : pads_[pad].held;
  if (!down) held.erase(control);
  if (!down || !held.insert(control).second) return;
  const int player = pad == no_pad ? 0 : pads_[pad].player;
  presses_.push_back({control, player, pad});
  pad_in_use_ = control.on_pad();
  // Start on a spare gamepad asks to join, so it does not make that gamepad player 0's.
  const bool start = control == pad_button(SDL_CONTROLLER_BUTTON_START);
  if (player == 0 && (!start || !first_device_)) first_device_ = pad;
  if (start)
    pad_events_.push_back({PadEvent::Kind::start_pressed, pad, user_of(pad), pads_[pad].model});
}

void Devices::move_axis(PadId id, int axis, float value) {
  Pad& pad = pads_[id];
  if (axis >= int(pad.axes.size())) return;
  const float before = std::exchange(pad.axes[axis], value);
  const float needed = press_travel(axis, dead_zone_);
  for (const int side : {-1, 1}) {
    const float travel = value * float(side);
    if (travel >= needed && before * float(side) < needed) {
      set(id, pad_axis(axis, side), true);
    } else if (travel < needed - std::min(release_margin, needed / 4)) {
      set(id, pad_axis(axis, side), false);
    }
  }
}

void Devices::plug(int device_index) {
  const PadId id = SDL_JoystickGetDeviceInstanceID(device_index);
  SDL_GameController* opened = SDL_GameControllerOpen(device_index);
  if (opened == nullptr) return;
  std::string& model = pads_[id].model;
  model.clear();
  for (const char* part : {SDL_GameControllerName(opened), SDL_GameControllerGetSerial(opened)}) {
    if (part != nullptr) model += part;
  }
  pad_events_.push_back({PadEvent::Kind::plugged, id, user_of(id), model});
}

void Devices::unplug(PadId pad) {
  if (!pads_.contains(pad)) return;
  pad_events_.push_back({PadEvent::Kind::unplugged, pad, user_of(pad), pads_[pad].model});
  pads_.erase(pad);
  SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
  if (first_device_ == pad) first_device_.reset();
  if (pads_.empty()) pad_in_use_ = false;
}

void Devices::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat == 0) set(no_pad, key(event.key.keysym.scancode), event.key.state != 0);
      break;
    case SDL_MOUSEMOTION:
      pointer_ = window_.to_pixels({float(event.motion.x), float(event.motion.y)});
      // A mouse that moves by a pixel or two was only bumped, and the gamepad keeps the aim.
      if (std::abs(event.motion.xrel) + std::abs(event.motion.yrel) <= 2) break;
      pad_in_use_ = false;
      first_device_ = no_pad;
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      pointer_ = window_.to_pixels({float(event.button.x), float(event.button.y)});
      set(no_pad, mouse_button(event.button.button), event.button.state != 0);
      break;
    case SDL_MOUSEWHEEL:
      if (event.wheel.y == 0) break;
      set(no_pad, wheel(event.wheel.y), true);
      set(no_pad, wheel(event.wheel.y), false);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      set(event.cbutton.which, pad_button(event.cbutton.button), event.cbutton.state != 0);
      break;
    case SDL_CONTROLLERAXISMOTION:
      move_axis(event.caxis.which, event.caxis.axis,
                float(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
      break;
    case SDL_CONTROLLERDEVICEADDED:
      plug(event.cdevice.which);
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
