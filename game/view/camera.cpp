#include "game/view/camera.h"

namespace rb::view {

Box with_room_around(const Box& view, Vec2 eye) {
  constexpr Vec2 room{8, view_size.y / 2 - view_lead};
  const Box allowed{view.min + room, view.max - room};
  return view.moved(view.nearest(eye) - allowed.nearest(eye));
}

Box letterbox(Vec2 window) {
  const float scale = std::min(window.x / view_size.x, window.y / view_size.y);
  const float width = std::max(std::floor(view_size.x * scale + 0.01F), view_size.x);
  const Vec2 size{width, std::floor(width * view_size.y / view_size.x + 0.01F)};
  const Vec2 corner{std::floor((window.x - size.x) / 2), std::floor((window.y - size.y) / 2)};
  return {corner, corner + size};
}

Camera whole_window_camera(Vec2 window) { return {.screen = letterbox(window)}; }

Camera split_camera(const Box& area) {
  constexpr float most_enlargement = 1.5F;
  const Vec2 ratio{area.size().x / view_size.x, area.size().y / view_size.y};
  const float scale =
      std::min(std::max(ratio.x, ratio.y), most_enlargement * std::min(ratio.x, ratio.y));
  const Vec2 size{std::floor(std::min(area.size().x, view_size.x * scale) + 0.01F),
                  std::floor(std::min(area.size().y, view_size.y * scale) + 0.01F)};
  const Vec2 spare = (area.size() - size) / 2;
  const Vec2 corner = area.min + Vec2{std::floor(spare.x), std::floor(spare.y)};
  return {{{}, size / scale}, {corner, corner + size}};
}

Camera fitted_camera(Vec2 window, Vec2 tiles) {
  return {{{}, window / std::min(window.x / tiles.x, window.y / tiles.y)}, {{}, window}};
}

}  // namespace rb::view
