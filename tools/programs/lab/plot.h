// The lab's picture of a map, which the mouse pans and zooms.
#pragma once

#include <imgui.h>

#include "game/map/terrain.h"
#include "game/world/state.h"
#include "tools/libraries/picture/picture.h"

namespace rb::lab {

using tool::Colour;

/// Places are in tiles; widths and radii are in pixels.
class Plot {
 public:
  /// Shows the whole map in that part of the window.
  void fit(const Map& map, const Box& room);
  /// Returns where the map was clicked in this frame, if it was.
  std::optional<Vec2> handle_mouse();

  void terrain(const Terrain& terrain, const MapState& map_state) const;
  void player(const Player& player, Colour colour) const;
  void line(Vec2 from, Vec2 to, Colour colour, float width = 1) const;
  void path(std::span<const Vec2> points, Colour colour, float width = 1) const;
  void dot(Vec2 centre, Colour colour, float radius) const;
  void ring(Vec2 centre, Colour colour, float radius) const;
  void fill(const Box& box, Colour colour) const;
  void outline(const Box& box, Colour colour) const;
  /// Drawn as it is: ImGui never interprets it.
  void label(Vec2 place, std::string_view text, Colour colour) const;

 private:
  ImVec2 pixel(Vec2 place) const {
    return {place.x * scale_ + offset_.x, place.y * scale_ + offset_.y};
  }

  Vec2 offset_;
  float scale_ = 1;
};

/// A line of plain text in the current window.
void print(std::string_view text);

}  // namespace rb::lab
