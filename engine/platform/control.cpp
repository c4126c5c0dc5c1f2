#include "engine/platform/control.h"

#include <SDL.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/core/text.h"

namespace rb::platform {
namespace {

struct Named {
  Control control;
  std::string_view name;
  std::string_view label;
};

constexpr std::array named{
    Named{mouse_button(SDL_BUTTON_LEFT), "mouse:left", "Left click"},
    Named{mouse_button(SDL_BUTTON_MIDDLE), "mouse:middle", "Middle click"},
    Named{mouse_button(SDL_BUTTON_RIGHT), "mouse:right", "Right click"},
    Named{wheel(1), "wheel:up", "Wheel up"},
    Named{wheel(-1), "wheel:down", "Wheel down"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_A), "pad:a", "A"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_B), "pad:b", "B"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_X), "pad:x", "X"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_Y), "pad:y", "Y"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_BACK), "pad:back", "Back"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_GUIDE), "pad:guide", "Guide"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_START), "pad:start", "Start"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_LEFTSTICK), "pad:leftstick", "L3"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_RIGHTSTICK), "pad:rightstick", "R3"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), "pad:leftshoulder", "LB"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), "pad:rightshoulder", "RB"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP), "pad:up", "D-pad up"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN), "pad:down", "D-pad down"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT), "pad:left", "D-pad left"},
    Named{pad_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), "pad:right", "D-pad right"},
    Named{pad_axis(SDL_CONTROLLER_AXIS_LEFTX, -1), "pad:leftx-", "Stick left"},
    Named{pad_axis(SDL_CONTROLLER_AXIS_LEFTX, 1), "pad:leftx+", "Stick right"},
    Named{pad_axis(SDL_CONTROLLER_AXIS_LEFTY, -1), "pad:lefty-", "Stick up"},
    Named{pad_axis(SDL_CONTROLLER_AXIS_LEFTY, 1), "pad:lefty+", "Stick down"},
    Named{pad_axis(SDL_CONTROLLER_AXIS_RIGHTX, -1), "pad:rightx-", "Aim left"},
    Named{pad_axis(SDL_CONTROLLER_AXIS_RIGHTX, 1), "pad:rightx+", "Aim right"},
    Named{pad_axis(SDL_CONTROLLER_AXIS_RIGHTY, -1), "pad:righty-", "Aim up"},
    Named{pad_axis(SDL_CONTROLLER_AXIS_RIGHTY, 1), "pad:righty+", "Aim down"},
    Named{pad_axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1), "pad:lefttrigger", "LT"},
    Named{pad_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1), "pad:righttrigger", "RT"},
};

const Named* find_named(Control control) {
  const auto found = std::ranges::find(named, control, &Named::control);
  return found == named.end() ? nullptr : &*found;
}

/// The number after `prefix`, as in "mouse:4", if it is below `limit`.
std::optional<int> numbered(std::string_view name, std::string_view prefix, int limit) {
  if (!name.starts_with(prefix)) return std::nullopt;
  const std::optional<double> number = parse_number(name.substr(prefix.size()));
  if (!number || *number < 0 || *number >= limit || *number != int(*number)) return std::nullopt;
  return int(*number);
}

}  // namespace

std::string control_name(Control control) {
  if (const Named* known = find_named(control)) return std::string(known->name);
  if (control.kind == Control::Kind::mouse) return fmt::format("mouse:{}", control.code);
  if (control.kind == Control::Kind::pad_button) return fmt::format("pad:{}", control.code);
  if (control.kind != Control::Kind::key) return "";
  // Some keys have no name, and some share one.
  const char* name = SDL_GetScancodeName(SDL_Scancode(control.code));
  if (SDL_GetScancodeFromName(name) == control.code) return fmt::format("key:{}", name);
  return fmt::format("scancode:{}", control.code);
}

std::optional<Control> parse_control(std::string_view name) {
  const std::string word = keyword(name);
  if (word.empty()) return Control{};
  const auto known = std::ranges::find(named, word, &Named::name);
  if (known != named.end()) return known->control;
  if (const auto code = numbered(word, "mouse:", 256)) return mouse_button(*code);
  if (const auto code = numbered(word, "pad:", SDL_CONTROLLER_BUTTON_MAX)) return pad_button(*code);
  if (const auto code = numbered(word, "scancode:", SDL_NUM_SCANCODES)) return key(*code);
  constexpr std::string_view prefix = "key:";
  if (!word.starts_with(prefix)) return std::nullopt;
  const SDL_Scancode code = SDL_GetScancodeFromName(word.c_str() + prefix.size());
  return code == SDL_SCANCODE_UNKNOWN ? std::nullopt : std::optional(key(code));
}

std::string control_label(Control control) {
  if (const Named* known = find_named(control)) return std::string(known->label);
  if (control.kind == Control::Kind::mouse) return fmt::format("Mouse {}", control.code);
  if (control.kind == Control::Kind::pad_button) return fmt::format("Pad {}", control.code);
  if (control.kind != Control::Kind::key) return "";
  if (control.code == SDL_SCANCODE_ESCAPE) return "Esc";
  if (control.code == SDL_SCANCODE_RETURN) return "Enter";
  const auto scancode = SDL_Scancode(control.code);
  std::string label = clean_text(SDL_GetKeyName(SDL_GetKeyFromScancode(scancode)));
  if (label.empty()) label = SDL_GetScancodeName(scancode);
  return label.empty() ? fmt::format("Key {}", control.code) : label;
}

}  // namespace rb::platform
