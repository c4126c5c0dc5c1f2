#include "game/app/couch/screen_layout.h"

#include "game/movement/view_range.h"

namespace rb::app {

std::vector<Box> split_screen(Vec2 window, std::size_t players) {
  constexpr float gap_pixels = 2;
  const Vec2 half{std::floor((window.x - gap_pixels) / 2), std::floor((window.y - gap_pixels) / 2)};
  const Vec2 second = window - half;
  if (players <= 2) return {{{}, {half.x, window.y}}, {{second.x, 0}, window}};
  return {{{}, half},
          {{second.x, 0}, {window.x, half.y}},
          {{0, second.y}, {half.x, window.y}},
          {second, window}};
}

std::optional<Box> shared_frame(const Scene& scene) {
  // Up to this size, one camera draws the figures larger than a quarter of the screen would.
  constexpr Vec2 largest_arena = view_size * 1.6F;
  constexpr float hud_share = 0.06F;
  const Map& map = scene.terrain->map();
  const Vec2 size{float(map.width), float(map.height)};
  // Each racer has doors and movers of its own, and each client is told only of nearby walkers.
  if (is_race(scene.rules.mode) || has_walkers(scene.rules.mode)) return {};
  if (size.x > largest_arena.x || size.y > largest_arena.y) return {};
  const Vec2 shown{std::max(size.x, view_size.x),
                   std::max(size.y * (1 + 2 * hud_share), view_size.y)};
  return Box{(size - shown) / 2, (size + shown) / 2};
}

}  // namespace rb::app
