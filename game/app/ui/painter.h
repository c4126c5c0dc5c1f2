// Shapes, pictures and text for the menus and the HUD, drawn into ImGui's lists.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "engine/platform/texture.h"
#include "game/app/ui/style.h"

namespace rb::app {

enum class Align { left, centre, right };

struct TextStyle {
  Type type = type::body;
  Colour colour = ink::text;
  Align align = Align::left;
  float max_width = 1e6F;  ///< Longer text ends in an ellipsis.
  bool outlined = false;   ///< For text that is drawn over the map.
};

/// Pixels for each unit of layout. The canvas is 1280 x 720 units at 100%, and never under
/// 960 x 540, which every screen fits; a small window gets larger type to stay legible.
float layout_scale(Vec2 window, int percent);
/// The same for a part of a split screen, whose canvas is never under 640 x 400.
float split_layout_scale(Vec2 area, float window_scale);

/// Everything is in units of layout. Text is drawn as it is: ImGui never interprets it.
class Painter {
 public:
  /// Multiplies the opacity of all that is drawn while it lives.
  class Fade {
   public:
    Fade(Painter& paint, float by) : paint_(paint), before_(paint.opacity_) {
      paint.opacity_ *= by;
    }
    Fade(const Fade&) = delete;
    Fade& operator=(const Fade&) = delete;
    ~Fade() { paint_.opacity_ = before_; }

   private:
    Painter& paint_;
    float before_;
  };

  /// While it lives, the canvas is `area` of the window, in pixels, and nothing shows outside that.
  class Viewport {
   public:
    Viewport(Painter& paint, const Box& area, float scale);
    Viewport(const Viewport&) = delete;
    Viewport& operator=(const Viewport&) = delete;
    ~Viewport();

   private:
    Painter& paint_;
    Box canvas_before_;
    float scale_before_;
  };

  explicit Painter(platform::Fonts& fonts) : fonts_(fonts) {}
  void resize(Vec2 window, float scale);

  Box canvas() const { return canvas_; }
  float scale() const { return scale_; }
  ImFont* font(Type type) const { return fonts_.get(type.face, type.size * scale_); }

  void fill(Box box, Colour colour, float rounding = 0);
  void outline(Box box, Colour colour, float rounding = 0, float thickness = 1);
  /// A slanted bar, which is the shape of most buttons and gauges.
  void slab(Box box, Colour colour);
  void fade_across(Box box, Colour left, Colour right);
  void fade_down(Box box, Colour top, Colour bottom);
  /// Convex, and clockwise on the screen.
  void polygon(std::initializer_list<Vec2> corners, Colour colour);
  /// A triangle whose tip is `toward` from the centre.
  void arrow(Vec2 centre, Vec2 toward, Colour colour);
  void star(Vec2 centre, float radius, Colour colour);
  void line(Vec2 from, Vec2 to, Colour colour, float thickness);
  void disc(Vec2 centre, float radius, Colour colour);
  /// Angles are clockwise from the right, and 1 is a full circle.
  void arc(Vec2 centre, float radius, float from_angle, float to_angle, Colour colour,
           float thickness);
  /// Draws the sprite as large as fits in the box, centred.
  void sprite(const platform::Sprite& sprite, Box box, Colour tint = {});

  /// One line, whose capitals are centred on `at.y`. Returns its width.
  float text(Vec2 at, std::string_view text, const TextStyle& style = {});
  float width(std::string_view text, Type type);
  std::vector<std::string_view> wrap(std::string_view text, Type type, float width);
  /// Draws as many wrapped lines as fit, and shrinks `area` from the top by the room they take.
  void paragraph(Box& area, std::string_view text, const TextStyle& style = {});

 private:
  Vec2 to_pixels(Vec2 units) const { return origin_ + units * scale_; }
  std::uint32_t packed(Colour colour) const;
  std::string shortened(std::string_view text, Type type, float max_width);

  platform::Fonts& fonts_;
  Box canvas_;
  Vec2 origin_;  ///< In pixels.
  float scale_ = 1;
  float opacity_ = 1;
};

constexpr float line_height(Type type) { return type.size * 1.25F; }
/// ASCII letters only.
std::string capitals(std::string_view text);
/// "3:07", or "1:03:07".
std::string clock_text(double seconds);

}  // namespace rb::app
