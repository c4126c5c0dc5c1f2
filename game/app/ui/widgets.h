// The things that menus are made of. A widget's title is also its id in the page.
#pragma once

#include <span>

#include "game/app/settings/settings.h"
#include "game/app/ui/ui.h"

namespace rb::app {

inline constexpr float row_height = 36;
inline constexpr float row_gap = 5;
inline Box next_row(Box& area) { return cut_top(area, row_height, row_gap); }

enum class Emphasis : std::uint8_t { plain, primary };
bool push_button(Ui& ui, Box box, std::string_view title, Emphasis emphasis = Emphasis::plain);

/// The bar and title that the rows below share.
Item row(Ui& ui, Box box, std::string_view title, ItemOptions options = {});
/// The bar of one entry in a list of which one is `chosen`.
Item list_row(Ui& ui, Box box, std::string_view id, bool chosen);
/// Each returns whether it changed the value.
bool choice(Ui& ui, Box box, std::string_view title, int& index,
            std::span<const std::string> options);
bool toggle(Ui& ui, Box box, std::string_view title, bool& value);
/// `zero` is shown in place of 0, if given.
bool slider(Ui& ui, Box box, std::string_view title, int& value, IntRange range, int step,
            std::string_view unit = "", std::string_view zero = "");
bool swatches(Ui& ui, Box box, std::string_view title, std::uint32_t& colour);

template <class Enum>
bool choice_of(Ui& ui, Box box, std::string_view title, Enum& value,
               const std::vector<std::string>& options) {
  int index = int(value);
  const bool changed = choice(ui, box, title, index, options);
  value = Enum(index);
  return changed;
}

struct Field {
  std::size_t max_bytes = 64;
  std::string_view placeholder;
  bool secret = false;
  bool begin = false;  ///< Typing starts in this frame, without a click.
};
Typing text_field(Ui& ui, Box box, std::string_view title, std::string& text, const Field& field);

/// A padlock, about as tall as a line of text.
void draw_lock(Painter& paint, Vec2 centre, Colour colour);

void tabs(Ui& ui, Box box, int& index, std::span<const std::string_view> titles);

/// Draws a panel with a heading in the middle of the screen, and returns the room inside it.
Box panel(Ui& ui, std::string_view heading, Vec2 size);
/// Cuts a row of buttons off the bottom, with Back at its left. Returns whether the player went
/// back.
bool footer(Ui& ui, Box& area, Box& rest);

/// For entering text with a pad; it stands in for the page while Ui::keyboard_entry has one.
void drawn_keyboard(Ui& ui, Entry& entry);

}  // namespace rb::app
