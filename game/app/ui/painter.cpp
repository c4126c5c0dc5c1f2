#include "game/app/ui/painter.h"

#include <fmt/core.h>

#include <array>
#include <cfloat>
#include <numbers>

#include "engine/core/text.h"
#include "engine/platform/gui.h"

namespace rb::app {
namespace {

constexpr Vec2 default_canvas{1280, 720};
constexpr Vec2 smallest_canvas{960, 540};
constexpr Vec2 smallest_split_canvas{640, 400};
constexpr float legible_scale = 0.8F;
constexpr float lean = 0.22F;
constexpr float full_circle = 2 * std::numbers::pi_v<float>;
constexpr std::string_view ellipsis = "\u2026";

ImDrawList& list() { return *ImGui::GetWindowDrawList(); }
ImVec2 point(Vec2 v) { return {v.x, v.y}; }
/// On whole pixels, for crisp edges.
ImVec2 snapped(Vec2 v) { return {std::round(v.x), std::round(v.y)}; }

}  // namespace

float layout_scale(Vec2 window, int percent) {
  const auto fit = [&](Vec2 canvas) { return std::min(window.x / canvas.x, window.y / canvas.y); };
  const float wanted = std::max(fit(default_canvas), legible_scale) * float(percent) / 100;
  return std::min(wanted, fit(smallest_canvas));
}

float split_layout_scale(Vec2 area, float window_scale) {
  return std::min(
      {window_scale * 0.75F, area.x / smallest_split_canvas.x, area.y / smallest_split_canvas.y});
}

std::string capitals(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'a' && letter <= 'z') letter = char(letter - 'a' + 'A');
  }
  return result;
}

std::string clock_text(double seconds) {
  const auto whole = std::int64_t(std::clamp(seconds, 0.0, 1e9));
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

Painter::Viewport::Viewport(Painter& paint, const Box& area, float scale)
    : paint_(paint), canvas_before_(paint.canvas_), scale_before_(paint.scale_) {
  paint.origin_ = area.min;
  paint.resize(area.size(), scale);
  list().PushClipRect(point(area.min), point(area.max));
}

Painter::Viewport::~Viewport() {
  list().PopClipRect();
  paint_.origin_ = {};
  paint_.canvas_ = canvas_before_;
  paint_.scale_ = scale_before_;
}

void Painter::resize(Vec2 window, float scale) {
  scale_ = scale;
  canvas_ = {{}, window / scale};
}

std::uint32_t Painter::packed(Colour colour) const {
  const platform::Pixel pixel = platform::to_pixel(colour.faded(opacity_));
  return IM_COL32(pixel.r, pixel.g, pixel.b, pixel.a);
}

void Painter::fill(Box box, Colour colour, float rounding) {
  list().AddRectFilled(snapped(to_pixels(box.min)), snapped(to_pixels(box.max)), packed(colour),
                       rounding * scale_);
}

void Painter::outline(Box box, Colour colour, float rounding, float thickness) {
  list().AddRect(snapped(to_pixels(box.min)), snapped(to_pixels(box.max)), packed(colour),
                 rounding * scale_, 0, std::max(1.0F, thickness * scale_));
}

void Painter::slab(Box box, Colour colour) {
  if (box.size().x <= 0) return;
  const float shift = box.size().y * lean / 2;
  const float top = std::round(box.min.y * scale_) / scale_;
  const float bottom = std::round(box.max.y * scale_) / scale_;
  polygon({{box.min.x + shift, top},
           {box.max.x + shift, top},
           {box.max.x - shift, bottom},
           {box.min.x - shift, bottom}},
          colour);
}

void Painter::fade_across(Box box, Colour left, Colour right) {
  list().AddRectFilledMultiColor(snapped(to_pixels(box.min)), snapped(to_pixels(box.max)),
                                 packed(left), packed(right), packed(right), packed(left));
}

void Painter::fade_down(Box box, Colour top, Colour bottom) {
  list().AddRectFilledMultiColor(snapped(to_pixels(box.min)), snapped(to_pixels(box.max)),
                                 packed(top), packed(top), packed(bottom), packed(bottom));
}

void Painter::polygon(std::initializer_list<Vec2> corners, Colour colour) {
  if (colour.a * opacity_ <= 0) return;
  for (const Vec2 corner : corners) list().PathLineTo(point(to_pixels(corner)));
  list().PathFillConvex(packed(colour));
}

void Painter::arrow(Vec2 centre, Vec2 toward, Colour colour) {
  const Vec2 side{-toward.y, toward.x};
  const Vec2 base = centre - toward * 0.6F;
  polygon({centre + toward, base + side, base - side}, colour);
}

void Painter::star(Vec2 centre, float radius, Colour colour) {
  const auto corner = [&](int tenth, float from_centre) {
    const float angle = full_circle * float(tenth) / 10;
    return centre + Vec2{std::sin(angle), -std::cos(angle)} * from_centre;
  };
  const float waist = radius * 0.45F;
  for (int tip = 0; tip < 10; tip += 2) {
    polygon({corner(tip, radius), corner(tip + 1, waist), corner(tip + 5, waist),
             corner(tip - 1, waist)},
            colour);
  }
}

void Painter::line(Vec2 from, Vec2 to, Colour colour, float thickness) {
  list().PathLineTo(point(to_pixels(from)));
  list().PathLineTo(point(to_pixels(to)));
  list().PathStroke(packed(colour), 0, thickness * scale_);
}

void Painter::disc(Vec2 centre, float radius, Colour colour) {
  list().AddCircleFilled(point(to_pixels(centre)), radius * scale_, packed(colour));
}

void Painter::arc(Vec2 centre, float radius, float from_angle, float to_angle, Colour colour,
                  float thickness) {
  if (to_angle <= from_angle) return;
  const int segments = 3 + int((to_angle - from_angle) * (24 + radius / 2));
  list().PathArcTo(point(to_pixels(centre)), radius * scale_, from_angle * full_circle,
                   to_angle * full_circle, segments);
  list().PathStroke(packed(colour), 0, thickness * scale_);
}

void Painter::sprite(const platform::Sprite& sprite, Box box, Colour tint) {
  if (sprite.texture == nullptr) return;
  const float height = std::min(box.size().y, box.size().x / sprite.aspect);
  const Box fitted = box_around(box.centre(), {height * sprite.aspect, height});
  list().AddImage(platform::texture_id(sprite.texture), snapped(to_pixels(fitted.min)),
                  snapped(to_pixels(fitted.max)), point(sprite.uv.min), point(sprite.uv.max),
                  packed(tint));
}

float Painter::width(std::string_view text, Type type) {
  if (text.empty()) return 0;
  const std::string drawable = fonts_.drawable(text);
  text = drawable;
  return font(type)->CalcTextSizeA(type.size, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

std::string Painter::shortened(std::string_view text, Type type, float max_width) {
  const char* rest = text.data();
  font(type)->CalcTextSizeA(type.size, max_width - width(ellipsis, type), 0, text.data(),
                            text.data() + text.size(), &rest);
  return std::string(trimmed(text.substr(0, rest - text.data()))).append(ellipsis);
}

float Painter::text(Vec2 at, std::string_view text, const TextStyle& style) {
  if (text.empty()) return 0;
  const std::string drawable = fonts_.drawable(text);
  text = drawable;
  float wide = width(text, style.type);
  std::string cut;
  if (wide > style.max_width + 0.5F) {
    text = cut = shortened(text, style.type, style.max_width);
    wide = width(text, style.type);
  }
  ImFont* face = font(style.type);
  const float pixels = style.type.size * scale_;
  // A glyph is sharpest at the size it was rasterised for.
  const float size = std::abs(pixels - face->FontSize) <= 0.5F ? face->FontSize : pixels;
  const ImFontGlyph& capital = *face->FindGlyph('H');
  const Vec2 corner = to_pixels(at - Vec2{wide * float(style.align) / 2, 0}) -
                      Vec2{0, (capital.Y0 + capital.Y1) / 2 * size / face->FontSize};
  const auto draw = [&](Vec2 offset, Colour colour) {
    list().AddText(face, size, snapped(corner + offset), packed(colour), text.data(),
                   text.data() + text.size());
  };
  if (style.outlined) {
    const float outline_pixels = std::max(1.0F, std::round(size / 26));
    for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}, Vec2{0, 2}}) {
      draw(side * outline_pixels, ink::night.faded(0.8F * style.colour.a * opacity_));
    }
  }
  draw({}, style.colour);
  return wide;
}

std::vector<std::string_view> Painter::wrap(std::string_view text, Type type, float width) {
  std::vector<std::string_view> lines;
  for (std::string_view rest : split(text, '\n')) {
    while (!rest.empty()) {
      const char* fitting = rest.data();
      font(type)->CalcTextSizeA(type.size, std::max(width, type.size * 3), 0, rest.data(),
                                rest.data() + rest.size(), &fitting);
      std::size_t length = std::max<std::size_t>(fitting - rest.data(), 1);
      const std::size_t space = rest.rfind(' ', length);
      if (length < rest.size() && space != std::string_view::npos && space > 0) length = space;
      lines.push_back(rest.substr(0, length));
      rest = trimmed(rest.substr(length));
    }
  }
  return lines;
}

void Painter::paragraph(Box& area, std::string_view text, const TextStyle& style) {
  for (const std::string_view line : wrap(text, style.type, area.size().x)) {
    if (area.size().y < style.type.size) return;
    const Box row = cut_top(area, line_height(style.type));
    this->text(left_of(row, row.size().x * float(style.align) / 2), line, style);
  }
}

}  // namespace rb::app
