#include "tools/libraries/picture/picture.h"

#include <stb_image_write.h>

#include <array>

#include "engine/core/error.h"
#include "game/map/machinery.h"
#include "game/map/validate.h"

namespace rb::tool {
namespace {

constexpr int wanted_side_pixels = 1800;
constexpr int smallest_scale = 3;
constexpr int largest_scale = 24;
constexpr int ruler_tiles = 10;

constexpr Colour background{20, 23, 31};
constexpr Colour ruler{255, 255, 255, 14};
constexpr Colour solid{112, 100, 86};
constexpr Colour nohook{62, 70, 86};
constexpr Colour ice{140, 196, 222};
constexpr Colour wood{196, 156, 92};
constexpr Colour lava{226, 78, 30};
constexpr Colour pad{84, 226, 130};
constexpr Colour mover{184, 130, 240};
constexpr Colour timed_door{70, 200, 200};
constexpr Colour switch_door{240, 210, 70};
constexpr Colour hazard{255, 70, 90};
constexpr Colour teleporter{90, 170, 255};
constexpr Colour goal{120, 255, 120};
/// By Team.
constexpr std::array<Colour, 3> team_colours{{{235, 235, 235}, {255, 96, 86}, {96, 150, 255}}};
/// By PickupKind.
constexpr std::array<Colour, 7> pickup_colours{{{90, 230, 110},
                                                {90, 160, 255},
                                                {240, 90, 240},
                                                {250, 220, 110},
                                                {255, 120, 60},
                                                {150, 200, 70},
                                                {110, 240, 240}}};

constexpr Colour faded(Colour colour, std::uint8_t alpha) {
  colour.alpha = alpha;
  return colour;
}

int scale_for(const Map& map) {
  const int side = std::max({map.width, map.height, 1});
  return std::clamp(wanted_side_pixels / side, smallest_scale, largest_scale);
}

/// Of a pixel whose centre is `inside` pixels within a shape's edge.
float covered(float inside) { return std::clamp(inside + 0.5F, 0.0F, 1.0F); }

}  // namespace

template <class Coverage>
void Picture::shade(const Box& area, Colour colour, Coverage coverage) {
  if (!std::isfinite(area.size().x + area.size().y)) return;
  const Box canvas{{}, {float(width_), float(height_)}};
  const Vec2 first = canvas.nearest(area.min);
  const Vec2 last = canvas.nearest(area.max);
  for (int y = int(first.y); float(y) < last.y; ++y) {
    for (int x = int(first.x); float(x) < last.x; ++x) {
      const float share = coverage(Vec2{float(x) + 0.5F, float(y) + 0.5F}) * colour.alpha / 255;
      if (share <= 0) continue;
      const auto blend = [&](std::uint8_t under, std::uint8_t over) {
        return std::uint8_t(std::lround(mix(under, over, share)));
      };
      Colour& pixel = pixels_[std::size_t(y) * width_ + x];
      pixel = {blend(pixel.red, colour.red), blend(pixel.green, colour.green),
               blend(pixel.blue, colour.blue)};
    }
  }
}

Picture::Picture(const Map& map, int pixels_per_tile)
    : scale_(pixels_per_tile > 0 ? pixels_per_tile : scale_for(map)),
      width_(map.width * scale_),
      height_(map.height * scale_),
      pixels_(std::size_t(width_) * height_, background) {
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) paint_tile(x, y, map.tile(x, y));
  }
  const Vec2 size = bounds_of(map).max;
  const float hair = 1.0F / float(scale_);
  for (int x = ruler_tiles; x < map.width; x += ruler_tiles) {
    fill({{float(x), 0}, {float(x) + hair, size.y}}, ruler);
  }
  for (int y = ruler_tiles; y < map.height; y += ruler_tiles) {
    fill({{0, float(y)}, {size.x, float(y) + hair}}, ruler);
  }
  paint_machinery(map);
  paint_items(map);
}

void Picture::paint_tile(int x, int y, Tile tile) {
  const Vec2 corner{float(x), float(y)};
  const auto part = [&](Vec2 min, Vec2 max, Colour colour) {
    fill(Box{min, max}.moved(corner), colour);
  };
  if (is_slope(tile)) {
    const Vec2 inward{
        tile == Tile::slope_bottom_right || tile == Tile::slope_top_right ? 1.F : -1.F,
        tile <= Tile::slope_bottom_left ? 1.F : -1.F};
    const Box area{corner * float(scale_), (corner + Vec2{1, 1}) * float(scale_)};
    shade(area, solid, [&](Vec2 pixel) { return covered(rb::dot(pixel - area.centre(), inward)); });
  } else if (tile == Tile::platform) {
    part({}, {1, 0.3F}, wood);
  } else if (tile == Tile::ladder) {
    for (const float rail : {0.15F, 0.73F}) part({rail, 0}, {rail + 0.12F, 1}, wood);
    for (const float rung : {0.0F, 0.5F}) part({0.15F, rung}, {0.85F, rung + 0.12F}, wood);
  } else if (tile == Tile::lava) {
    part({}, {1, 1}, lava);
  } else if (tile != Tile::empty) {
    part({}, {1, 1}, tile == Tile::solid ? solid : tile == Tile::ice ? ice : nohook);
  }
}

void Picture::paint_hazard(const Hazard& one) {
  const Colour inside = faded(hazard, one.on_ticks >= one.cycle.period ? 150 : 70);
  if (one.outline.empty()) {
    fill(one.box, inside);
    outline(one.box, hazard);
    return;
  }
  const auto scale = float(scale_);
  shade({one.box.min * scale, one.box.max * scale}, inside,
        [&](Vec2 pixel) { return touches(one, {pixel / scale, pixel / scale}) ? 1.0F : 0.0F; });
  path(one.outline, hazard);
  line(one.outline.back(), one.outline.front(), hazard);
}

void Picture::paint_machinery(const Map& map) {
  for (const Hazard& one : map.hazards) paint_hazard(one);
  for (const Teleporter& one : map.teleporters) {
    const Vec2 arrival = one.exit - Vec2{0, 0.75F};
    fill(one.box, faded(teleporter, 150));
    line(one.box.centre(), arrival, faded(teleporter, 70));
    ring(arrival, teleporter, 0.6F * float(scale_));
  }
  for (const JumpPad& one : map.jump_pads) {
    fill(one.box, pad);
    const Vec2 foot{one.box.centre().x, one.box.max.y};
    line(foot, foot + Vec2{one.push / 2, -one.height}, faded(pad, 70));
  }
  for (const Mover& one : map.movers) {
    fill(one.box, mover);
    std::vector<Vec2> track = mover_track(one);
    outline(one.box.moved(track.back()), faded(mover, 150));
    for (Vec2& point : track) point += one.box.centre();
    path(track, faded(mover, 110));
  }
  for (const Door& one : map.doors) {
    fill(one.box, faded(one.switch_index < 0 ? timed_door : switch_door, 190));
    if (one.switch_index < 0) continue;
    for (const Box& box : map.switches[one.switch_index].boxes) {
      line(one.box.centre(), box.centre(), faded(switch_door, 60));
    }
  }
  for (const Switch& one : map.switches) {
    for (const Box& box : one.boxes) outline(box, switch_door, 2);
  }
}

void Picture::paint_items(const Map& map) {
  const auto tile = float(scale_);
  for (const Spawn& spawn : map.spawns) {
    outline(Box{{-0.375F, -1.5F}, {0.375F, 0}}.moved(spawn.position),
            team_colours[std::size_t(spawn.team)], std::max(tile / 9, 1.0F));
  }
  for (const Pickup& pickup : map.pickups) {
    const Vec2 centre = pickup.position - Vec2{0, 0.6F};
    const Colour colour = pickup_colours[std::size_t(pickup.kind)];
    if (pickup.kind >= PickupKind::shotgun) {
      fill(Box{{-0.7F, -0.25F}, {0.7F, 0.25F}}.moved(centre), colour);
    } else {
      dot(centre, colour, tile * (pickup.kind == PickupKind::powerup ? 0.6F : 0.4F));
    }
  }
  for (const FlagBase& flag : map.flags) {
    const Colour colour = team_colours[std::size_t(flag.team)];
    line(flag.position, flag.position - Vec2{0, 2.2F}, colour, 2);
    fill(Box{{0, -2.2F}, {1.2F, -1.3F}}.moved(flag.position), colour);
  }
  for (const Box& checkpoint : map.checkpoints) outline(checkpoint, goal);
  if (map.goal) ring(*map.goal - Vec2{0, 0.75F}, goal, tile * 0.7F);
}

void Picture::line(Vec2 from, Vec2 to, Colour colour, float width) {
  const Vec2 start = from * float(scale_);
  const Vec2 along = (to - from) * float(scale_);
  const float squared = std::max(rb::dot(along, along), 1e-6F);
  const Box area = enclosing({start, start}, {start + along, start + along}).grown(width / 2 + 1);
  shade(area, colour, [&](Vec2 pixel) {
    const float share = std::clamp(rb::dot(pixel - start, along) / squared, 0.0F, 1.0F);
    return covered(width / 2 - distance(pixel, start + along * share));
  });
}

void Picture::path(std::span<const Vec2> points, Colour colour, float width) {
  for (std::size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], colour, width);
}

void Picture::dot(Vec2 centre, Colour colour, float radius) {
  line(centre, centre, colour, 2 * radius);
}

void Picture::ring(Vec2 centre, Colour colour, float radius, float width) {
  const Vec2 middle = centre * float(scale_);
  shade(Box{middle, middle}.grown(radius + width), colour, [&](Vec2 pixel) {
    return covered(width / 2 - std::abs(distance(pixel, middle) - radius));
  });
}

void Picture::fill(const Box& box, Colour colour) {
  const Box area{box.min * float(scale_), box.max * float(scale_)};
  shade(area, colour, [&](Vec2 pixel) {
    const auto share = [](float at, float low, float high) {
      return covered(at - low) + covered(high - at) - 1;
    };
    return share(pixel.x, area.min.x, area.max.x) * share(pixel.y, area.min.y, area.max.y);
  });
}

void Picture::outline(const Box& box, Colour colour, float width) {
  const Box inner = box.grown(-width / float(scale_));
  fill({box.min, {box.max.x, inner.min.y}}, colour);
  fill({{box.min.x, inner.max.y}, box.max}, colour);
  fill({{box.min.x, inner.min.y}, {inner.min.x, inner.max.y}}, colour);
  fill({{inner.max.x, inner.min.y}, {box.max.x, inner.max.y}}, colour);
}

Colour Picture::colour_at(Vec2 place) const {
  const int x = std::clamp(int(place.x * float(scale_)), 0, width_ - 1);
  const int y = std::clamp(int(place.y * float(scale_)), 0, height_ - 1);
  return pixels_[std::size_t(y) * width_ + x];
}

void Picture::crop(const Box& area) {
  const Box canvas{{}, {float(width_), float(height_)}};
  const Vec2 first = canvas.nearest(area.min * float(scale_));
  const Vec2 last = canvas.nearest(area.max * float(scale_));
  std::vector<Colour> kept;
  for (int y = int(first.y); y < int(last.y); ++y) {
    const auto row = pixels_.begin() + std::ptrdiff_t(y) * width_;
    kept.insert(kept.end(), row + int(first.x), row + int(last.x));
  }
  pixels_ = std::move(kept);
  width_ = int(last.x) - int(first.x);
  height_ = int(last.y) - int(first.y);
}

void Picture::save(const Path& file) const {
  std::string png;
  const auto append = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(data), std::size_t(size));
  };
  if (stbi_write_png_to_func(append, &png, width_, height_, sizeof(Colour), pixels_.data(), 0) ==
      0) {
    throw Error("there is not enough memory for the picture");
  }
  write_file(file, png);
}

}  // namespace rb::tool
