// One key, button, wheel notch or stick direction that an action can be bound to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rb::platform {

struct Control {
  enum class Kind : std::uint8_t { none, key, mouse, wheel, pad_button, pad_axis };
  Kind kind = Kind::none;
  /// SDL's scancode or button; 1 for the wheel up and 0 for down; twice SDL's axis, plus 1 for its
  /// positive half.
  int code = 0;

  constexpr bool on_pad() const { return kind == Kind::pad_button || kind == Kind::pad_axis; }
  constexpr explicit operator bool() const { return kind != Kind::none; }
  friend auto operator<=>(Control, Control) = default;
};

constexpr Control key(int scancode) { return {Control::Kind::key, scancode}; }
constexpr Control mouse_button(int button) { return {Control::Kind::mouse, button}; }
constexpr Control wheel(int side) { return {Control::Kind::wheel, int(side > 0)}; }
constexpr Control pad_button(int button) { return {Control::Kind::pad_button, button}; }
constexpr Control pad_axis(int axis, int side) {
  return {Control::Kind::pad_axis, axis * 2 + int(side > 0)};
}

/// The form that files store, such as "key:W", "mouse:left" or "pad:lefty-". A key is named after
/// its place on a US keyboard, so a file means the same under every layout.
std::string control_name(Control control);
/// The reverse, in any letter case.
std::optional<Control> parse_control(std::string_view name);

/// What the player sees printed on it: a key is labelled by the current layout.
std::string control_label(Control control);

}  // namespace rb::platform
