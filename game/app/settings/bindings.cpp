#include "game/app/settings/bindings.h"

#include <SDL_gamecontroller.h>
#include <SDL_mouse.h>
#include <SDL_scancode.h>

#include <algorithm>

namespace rb::app {
namespace {

using platform::Control;
using platform::key;
using platform::mouse_button;
using platform::pad_axis;
using platform::pad_button;
using platform::wheel;

struct Row {
  std::string_view name;
  std::string_view title;
  Bindings::Slots usual;
};

constexpr Control none;

// A thumb on the aiming stick cannot reach A, so a shoulder jumps too.
constexpr std::array<Row, action_count> rows{{
    {"left",
     "Run left",
     {key(SDL_SCANCODE_A), key(SDL_SCANCODE_LEFT), pad_axis(SDL_CONTROLLER_AXIS_LEFTX, -1)}},
    {"right",
     "Run right",
     {key(SDL_SCANCODE_D), key(SDL_SCANCODE_RIGHT), pad_axis(SDL_CONTROLLER_AXIS_LEFTX, 1)}},
    {"up",
     "Climb",
     {key(SDL_SCANCODE_W), key(SDL_SCANCODE_UP), pad_axis(SDL_CONTROLLER_AXIS_LEFTY, -1)}},
    {"down",
     "Drop down",
     {key(SDL_SCANCODE_S), key(SDL_SCANCODE_DOWN), pad_axis(SDL_CONTROLLER_AXIS_LEFTY, 1)}},
    {"jump",
     "Jump",
     {key(SDL_SCANCODE_SPACE), none, pad_button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER),
      pad_button(SDL_CONTROLLER_BUTTON_A)}},
    {"hook",
     "Hook",
     {mouse_button(SDL_BUTTON_RIGHT), key(SDL_SCANCODE_LSHIFT),
      pad_axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1)}},
    {"fire",
     "Fire",
     {mouse_button(SDL_BUTTON_LEFT), none, pad_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1)}},
    {"reload", "Reload", {key(SDL_SCANCODE_R), none, pad_button(SDL_CONTROLLER_BUTTON_X)}},
    {"weapon1", "Blaster", {key(SDL_SCANCODE_1)}},
    {"weapon2", "Shotgun", {key(SDL_SCANCODE_2)}},
    {"weapon3", "Rocket launcher", {key(SDL_SCANCODE_3)}},
    {"weapon4", "Grenade launcher", {key(SDL_SCANCODE_4)}},
    {"weapon5", "Railgun", {key(SDL_SCANCODE_5)}},
    {"restart",
     "Restart a race",
     {key(SDL_SCANCODE_F), key(SDL_SCANCODE_BACKSPACE), pad_button(SDL_CONTROLLER_BUTTON_B)}},
    {"next_weapon",
     "Next weapon",
     {wheel(-1), key(SDL_SCANCODE_E), pad_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)}},
    {"previous_weapon",
     "Previous weapon",
     {wheel(1), key(SDL_SCANCODE_Q), pad_button(SDL_CONTROLLER_BUTTON_Y)}},
    {"emote",
     "Emote wheel",
     {key(SDL_SCANCODE_C), mouse_button(SDL_BUTTON_MIDDLE),
      pad_button(SDL_CONTROLLER_BUTTON_LEFTSTICK)}},
    {"scoreboard",
     "Scoreboard",
     {key(SDL_SCANCODE_TAB), none, pad_button(SDL_CONTROLLER_BUTTON_BACK)}},
    {"chat",
     "Chat",
     {key(SDL_SCANCODE_T), key(SDL_SCANCODE_RETURN), pad_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT)}},
    {"team_chat",
     "Team chat",
     {key(SDL_SCANCODE_Y), none, pad_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)}},
    {"vote_yes",
     "Vote yes",
     {key(SDL_SCANCODE_F1), none, pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP)}},
    {"vote_no",
     "Vote no",
     {key(SDL_SCANCODE_F2), none, pad_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN)}},
    {"net_graph", "Net graph", {key(SDL_SCANCODE_F3)}},
    {"fullscreen", "Full screen", {key(SDL_SCANCODE_F11)}},
    {"screenshot", "Screenshot", {key(SDL_SCANCODE_F12)}},
}};

}  // namespace

std::string_view action_name(Action action) { return rows[int(action)].name; }
std::string_view action_title(Action action) { return rows[int(action)].title; }

bool is_reserved(Control control) {
  return control == key(SDL_SCANCODE_ESCAPE) || control == pad_button(SDL_CONTROLLER_BUTTON_START);
}

Bindings::Bindings() { std::ranges::transform(rows, slots_.begin(), &Row::usual); }

std::optional<Action> Bindings::bind(Action action, int slot, Control control) {
  std::optional<Action> loser;
  for (int other = 0; other < action_count; ++other) {
    if (control && other != int(action) && std::ranges::count(slots_[other], control) > 0)
      loser = Action(other);
    std::ranges::replace(slots_[other], control, none);
  }
  slots_[int(action)][slot] = control;
  return loser;
}

bool Bindings::held(Action action, const platform::Devices& devices, int player) const {
  return std::ranges::any_of(slots(action),
                             [&](Control control) { return devices.held(control, player); });
}

int Bindings::presses(Action action, const platform::Devices& devices, int player) const {
  return int(std::ranges::count_if(devices.presses(), [&](const platform::Press& press) {
    return press.player == player && std::ranges::count(slots(action), press.control) > 0;
  }));
}

std::string Bindings::label(Action action, bool pad) const {
  for (const Control control : slots(action)) {
    if (control && control.on_pad() == pad) return platform::control_label(control);
  }
  return "Unbound";
}

}  // namespace rb::app
