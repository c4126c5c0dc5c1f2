// Draws lava and weather. Both depend only on position and time, so they keep no state.
#include "game/view/map_objects.h"

namespace rb::view {
namespace {

constexpr Colour lava_crest = rgb(0xFFE680);
constexpr Colour lava_top = rgb(0xFF8A1E);
constexpr Colour lava_bottom = rgb(0xD2321E);
/// Lava extends this far under neighbouring ground, to fill the gaps at its rounded corners.
constexpr float lava_overlap = 0.3F;

float wave_height(float x, double time) {
  return 0.07F * wave(time, 0.45, x * 0.31F) + 0.05F * wave(time, -0.7, x * 0.53F);
}

void draw_lava_column(int x, int top, int bottom, const FrameContext& frame,
                      WorldPainter& painter) {
  const Map& map = frame.map();
  const auto overlap_at = [&](int tile_x, int tile_y) {
    return is_block(map.tile(tile_x, tile_y)) ? lava_overlap : 0;
  };
  const float left = float(x) - overlap_at(x - 1, top);
  const float right = float(x + 1) + overlap_at(x + 1, top);
  const float floor = float(bottom) + overlap_at(x, bottom);
  const bool open = !is_block(map.tile(x, top - 1)) && map.tile(x, top - 1) != Tile::lava;
  for (const auto& [from, to] : {std::pair{left, float(x) + 0.5F}, {float(x) + 0.5F, right}}) {
    const auto level = [&](float at) {
      return float(top) + (open ? 0.06F + wave_height(at, frame.time) : -lava_overlap);
    };
    const auto band = [&](float up, float down) {
      return std::array<Vec2, 4>{{{from, level(from) + up},
                                  {to, level(to) + up},
                                  {to, level(to) + down},
                                  {from, level(from) + down}}};
    };
    const float fade = std::min(float(top) + 1.6F, floor);
    painter.fill({{{from, level(from)}, {to, level(to)}, {to, fade}, {from, fade}}}, lava_top,
                 lava_bottom);
    if (fade < floor) painter.fill(Box{{from, fade}, {to, floor}}, lava_bottom);
    if (open) painter.fill(band(0, 0.16F), lava_crest, lava_crest.faded(0.7F));
  }
  if (!open) return;
  Random random = random_at(x, top);
  const float bubbles_per_second = random.uniform(0.25F, 0.5F);
  const float life = fract(frame.time * bubbles_per_second + random.unit());
  const Vec2 spot{float(x) + random.uniform(0.2F, 0.8F), float(top)};
  const float size =
      random.uniform(0.15F, 0.3F) * smoothstep(0, 0.5F, life) * smoothstep(0.62F, 0.58F, life);
  painter.sprite(Art::disc,
                 {spot + Vec2{0, 0.8F - life * 1.3F}, lava_crest.faded(0.8F), {size, size}});
  if (life > 0.6F)
    painter.glow(spot + Vec2{0.3F * (life - 0.6F), (0.6F - life) * 5}, 0.22F,
                 lava_crest.faded((1 - life) * 2.5F));
}

}  // namespace

void draw_lava(const FrameContext& frame, WorldPainter& painter) {
  const Map& map = frame.map();
  const Box area = frame.view.grown(2);
  for (int x = int(area.min.x); x < int(area.max.x); ++x) {
    for (int y = int(area.min.y); y < int(area.max.y); ++y) {
      if (map.tile(x, y) != Tile::lava) continue;
      const int top = y;
      while (y < int(area.max.y) && map.tile(x, y) == Tile::lava) ++y;
      draw_lava_column(x, top, y, frame, painter);
    }
  }
}

void draw_weather(const Weather& weather, const FrameContext& frame, WorldPainter& painter) {
  const Vec2 size = frame.view.size();
  for (int i = 0; i < weather.count; ++i) {
    Random random = random_at(i, 0, 77);
    const float nearness = random.uniform(0.5F, 1);
    const auto wrapped = [&](float drift, float camera, float side) {
      return side * fract(random.unit() + (frame.time * drift - camera) * nearness / side);
    };
    const float x = wrapped(weather.drift.x, frame.view.min.x, size.x) +
                    0.4F * wave(frame.time, 0.2, nearness * 9);
    const Vec2 position =
        frame.view.min + Vec2{x, wrapped(weather.drift.y, frame.view.min.y, size.y)};
    const float width = weather.size * nearness * (weather.glows ? 3.2F : 1.3F);
    const float twinkle = weather.glows ? 0.6F + 0.4F * wave(frame.time, 0.6, nearness * 20) : 0.6F;
    painter.sprite(weather.glows ? Art::glow : Art::disc,
                   {position, weather.colour.faded(twinkle * nearness), {width, width}});
  }
}

}  // namespace rb::view
