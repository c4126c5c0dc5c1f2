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

}  // namespace rb::view
