#include "game/app/ui/widgets.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"

namespace rb::app {
namespace {

constexpr std::array<std::uint32_t, 12> palette{0xE8833A, 0xF2484B, 0xF573B8, 0xA56BF5,
                                                0x4F7DF5, 0x3CC4F0, 0x2FD0C0, 0x7ED348,
                                                0xF7D53F, 0xF5E6C8, 0x9AA3B8, 0x4B4766};

/// Where a row shows its value.
Box value_box(Box row_box) { return inset(cut_right(row_box, row_box.size().x * 0.56F), 14, 0); }

void draw_slab(Ui& ui, Box box, float glow, Colour rest, Colour lit) {
  ui.paint().slab(box, blend(rest, lit, glow));
}

std::string masked(const std::string& text, bool secret) {
  return secret ? std::string(text.size(), '*') : text;
}

}  // namespace

bool push_button(Ui& ui, Box box, std::string_view title, Emphasis emphasis) {
  const bool primary = emphasis == Emphasis::primary;
  const Item item = ui.item(title, box, {.preferred = primary});
  const Box drawn = inset(box, -5 * item.glow, 0);
  ui.paint().slab(drawn.moved({3, 4}), ink::night.faded(0.45F));
  draw_slab(ui, drawn, item.glow, primary ? rgb(0x8A3F1E) : rgb(0x2B2842, 0.95F), ink::ember);
  ui.paint().text(box.centre(), capitals(title),
                  {box.size().y > 48 ? type::heading : type::button,
                   blend(ink::text, ink::night, item.glow), Align::centre, box.size().x - 12});
  if (item.activated) ui.play(view::Sound::menu_accept);
  return item.activated;
}

Item row(Ui& ui, Box box, std::string_view title, ItemOptions options) {
  const Item item = ui.item(title, box, options);
  draw_slab(ui, box, item.glow, ink::row, ink::ember.faded(0.24F));
  ui.paint().slab({box.min, {box.min.x + 5, box.max.y}}, ink::ember.faded(item.glow));
  ui.paint().text(
      left_of(box, 18), title,
      {type::body, blend(ink::dim, ink::text, item.glow), Align::left, box.size().x * 0.42F});
  return item;
}

Item list_row(Ui& ui, Box box, std::string_view id, bool chosen) {
  const Item item = ui.item(id, box, {.preferred = chosen});
  draw_slab(ui, box, item.glow, chosen ? ink::ember.faded(0.4F) : ink::row,
            ink::ember.faded(chosen ? 0.55F : 0.2F));
  return item;
}

bool choice(Ui& ui, Box box, std::string_view title, int& index,
            std::span<const std::string> options) {
  const Item item = row(ui, box, title, {.sideways = true});
  const Box value = value_box(box);
  const bool on_left_arrow = item.clicked && std::abs(ui.pointer().x - value.min.x - 10) < 30;
  const int step = item.step != 0 ? item.step : on_left_arrow ? -1 : int(item.activated);
  const int count = int(options.size());
  index = (index + step + count) % count;
  const Colour arrows = blend(ink::faint, ink::ember, item.glow);
  ui.paint().arrow(left_of(value, 8), {-7, 0}, arrows);
  ui.paint().arrow(right_of(value, 8), {7, 0}, arrows);
  ui.paint().text(value.centre(), options[index],
                  {type::strong, ink::text, Align::centre, value.size().x - 40});
  if (step != 0) ui.play(view::Sound::menu_move);
  return step != 0;
}

bool toggle(Ui& ui, Box box, std::string_view title, bool& value) {
  const Item item = row(ui, box, title, {.sideways = true});
  const bool changed = item.activated || item.step != 0;
  value = value != changed;
  const Box track = box_around(right_of(box, 42), {44, 20});
  ui.paint().fill(track, value ? ink::ember : ink::edge, 10);
  ui.paint().disc(value ? right_of(track, 10) : left_of(track, 10), 7,
                  value ? ink::text : ink::dim);
  ui.paint().text(left_of(track, -12), value ? "On" : "Off",
                  {type::strong, value ? ink::text : ink::faint, Align::right});
  if (changed) ui.play(view::Sound::menu_move);
  return changed;
}

bool slider(Ui& ui, Box box, std::string_view title, int& value, IntRange range, int step,
            std::string_view unit, std::string_view zero) {
  const Item item = row(ui, box, title, {.sideways = true});
  Box track = value_box(box);
  const Box label = cut_right(track, 68, 10);
  const int before = value;
  const auto span = float(range.high - range.low);
  value += item.step * step;
  if (item.dragged && ui.pointer().x > track.min.x - 16) {
    value = range.low + step * int(std::lround((ui.pointer().x - track.min.x) / track.size().x *
                                               span / float(step)));
  }
  if (value != before) value = std::clamp(value, range.low, range.high);
  const Vec2 knob = mix(left_of(track), right_of(track), saturate(float(value - range.low) / span));
  ui.paint().line(left_of(track), right_of(track), ink::edge, 5);
  ui.paint().line(left_of(track), knob, ink::ember, 5);
  ui.paint().disc(knob, 7 + 2 * item.glow, ink::text);
  ui.paint().text(
      right_of(label),
      value == 0 && !zero.empty() ? std::string(zero) : fmt::format("{}{}", value, unit),
      {type::strong, ink::text, Align::right});
  if (value != before) ui.play(view::Sound::menu_move);
  return value != before;
}

bool swatches(Ui& ui, Box box, std::string_view title, std::uint32_t& colour) {
  const Item item = row(ui, box, title, {.sideways = true});
  const Box strip = value_box(box);
  constexpr int count = int(palette.size());
  const float width = strip.size().x / count;
  const std::uint32_t before = colour;
  if (item.clicked && ui.pointer().x >= strip.min.x) {
    colour = palette[std::min(int((ui.pointer().x - strip.min.x) / width), count - 1)];
  } else if (item.step != 0 || item.activated) {
    colour = palette[(std::ranges::find(palette, colour) - palette.begin() +
                      (item.step < 0 ? count - 1 : 1)) %
                     count];
  }
  for (int i = 0; i < count; ++i) {
    const Vec2 centre = left_of(strip, width * (float(i) + 0.5F));
    if (palette[i] == colour) ui.paint().disc(centre, width * 0.52F, ink::text);
    ui.paint().disc(centre, width * 0.38F, rgb(palette[i]));
  }
  if (colour != before) ui.play(view::Sound::menu_move);
  return colour != before;
}

Typing text_field(Ui& ui, Box box, std::string_view title, std::string& text, const Field& field) {
  const Item item = row(ui, box, title);
  const Box value = value_box(box);
  ui.paint().fill(inset(value, -6, 4), ink::night.faded(0.6F), 4);
  const Typing typing = ui.type(title, inset(value, 4, 0), text);
  if (typing == Typing::busy) return typing;
  if (typing == Typing::idle && (item.activated || field.begin))
    ui.start_typing(title, {std::string(title), text, field.max_bytes,
                            [secret = field.secret](std::string_view) { return secret; }});
  ui.paint().text(
      left_of(value, 4), text.empty() ? std::string(field.placeholder) : masked(text, field.secret),
      {type::body, text.empty() ? ink::faint : ink::text, Align::left, value.size().x - 8});
  return typing;
}

void draw_lock(Painter& paint, Vec2 centre, Colour colour) {
  paint.arc(centre - Vec2{0, 2}, 4, 0.5F, 1, colour, 2);
  paint.fill(box_around(centre + Vec2{0, 3}, {13, 10}), colour, 2);
}

void tabs(Ui& ui, Box box, int& index, std::span<const std::string_view> titles) {
  const int count = int(titles.size());
  const int before = index;
  index = (index + int(ui.take(MenuCommand::next_tab)) - int(ui.take(MenuCommand::previous_tab)) +
           count) %
          count;
  ui.paint().text(left_of(cut_left(box, 30)), ui.pad() ? "LB" : "Q", {type::label, ink::faint});
  ui.paint().text(right_of(cut_right(box, 30)), ui.pad() ? "RB" : "E",
                  {type::label, ink::faint, Align::right});
  const float width = box.size().x / float(count);
  for (int i = 0; i < count; ++i) {
    const Box tab = inset(cut_left(box, width), 3, 0);
    const Item item = ui.item(fmt::format("tab {}", i), tab, {.mouse_only = true});
    if (item.clicked) index = i;
    draw_slab(ui, tab, item.glow, i == index ? ink::text : ink::row,
              i == index ? ink::text : ink::edge);
    ui.paint().text(
        tab.centre(), capitals(titles[i]),
        {type::button.scaled(0.85F), i == index ? ink::night : ink::dim, Align::centre});
  }
  if (index != before) ui.play(view::Sound::menu_move);
}

Box panel(Ui& ui, std::string_view heading, Vec2 size) {
  Painter& paint = ui.paint();
  const Vec2 room = paint.canvas().size() - Vec2{24, 24};
  const Box box = box_around(paint.canvas().centre() + Vec2{0, 14 * (1 - ease_out(ui.age() * 6))},
                             {std::min(size.x, room.x), std::min(size.y, room.y)});
  paint.fill(box, ink::panel, 12);
  paint.outline(box, ink::edge, 12, 1.5F);
  Box area = inset(box, 28, 20);
  const Box head = cut_top(area, 40, 12);
  paint.slab(box_at(head.min + Vec2{2, 7}, {8, 26}), ink::ember);
  paint.text(left_of(head, 24), capitals(heading),
             {type::heading, ink::text, Align::left, head.size().x - 24});
  return area;
}

bool footer(Ui& ui, Box& area, Box& rest) {
  rest = cut_bottom(area, 40, 12);
  return push_button(ui, cut_left(rest, 130, 14), "Back") || ui.backed();
}

void drawn_keyboard(Ui& ui, Entry& entry) {
  constexpr std::array<std::string_view, 6> key_rows{"1234567890.:-", "abcdefghijklm",
                                                     "nopqrstuvwxyz", "ABCDEFGHIJKLM",
                                                     "NOPQRSTUVWXYZ", "_/!?,'#@*+=()"};
  Box area = panel(ui, entry.title, {700, 470});
  const Box shown = cut_top(area, 40, 10);
  ui.paint().fill(shown, ink::night, 6);
  ui.paint().text(left_of(shown, 12), masked(entry.text, entry.secret()) + "_",
                  {type::body, ink::text, Align::left, shown.size().x - 24});
  const auto add = [&](char letter) {
    if (entry.text.size() < entry.max_bytes) entry.text += letter;
  };
  for (const std::string_view letters : key_rows) {
    Box strip = cut_top(area, 40, 5);
    const float width = strip.size().x / float(letters.size());
    for (const char& letter : letters) {
      const Box key = inset(cut_left(strip, width), 2, 0);
      const Item item = ui.item({&letter, 1}, key);
      ui.paint().fill(key, blend(ink::row, ink::ember, item.glow), 6);
      ui.paint().text(key.centre(), {&letter, 1}, {type::strong, ink::text, Align::centre});
      if (item.activated) add(letter);
    }
  }
  Box strip = cut_bottom(area, 40);
  if (push_button(ui, cut_left(strip, 200, 16), "Space")) add(' ');
  if ((push_button(ui, cut_left(strip, 200, 16), "Erase") || ui.take(MenuCommand::extra)) &&
      !entry.text.empty()) {
    entry.text = clean_text(entry.text, entry.text.size() - 1);
  }
  if (push_button(ui, strip, "Done") || ui.take(MenuCommand::menu)) ui.close_keyboard(true);
  if (ui.take(MenuCommand::back)) ui.close_keyboard(false);
}

}  // namespace rb::app
