#include "game/view/ground/props.h"

#include <algorithm>

#include "game/view/view_math.h"

namespace rb::view {
namespace {

using platform::Colour;

constexpr float outline_tiles = 0.06F;

void fill(ImageChunk& chunk, const Box& box, float radius, Colour colour) {
  const Vec2 corner{float(chunk.left), float(chunk.top)};
  const TileRange pixels =
      tiles_under(Box{box.min * chunk.scale - corner, box.max * chunk.scale - corner}.grown(1));
  const float round = std::min({radius, box.size().x / 2.01F, box.size().y / 2.01F});
  const Box core = box.grown(-round);
  for (int y = std::max(pixels.top, 0); y < std::min(pixels.bottom, chunk.image.height()); ++y) {
    for (int x = std::max(pixels.left, 0); x < std::min(pixels.right, chunk.image.width()); ++x) {
      const Vec2 point = chunk.point(x, y);
      const float share =
          saturated((round - distance(point, core.nearest(point))) * chunk.scale + 0.5F);
      if (share > 0) chunk.image.cover(x, y, colour.faded(share));
    }
  }
}

/// Paints an outlined wooden bar, lit on top and shaded below.
void paint_plank(ImageChunk& chunk, const Box& box, Colour colour) {
  const float thickness = std::min(box.size().x, box.size().y);
  fill(chunk, box.grown(outline_tiles), 0.14F, ink);
  fill(chunk, box, 0.08F, colour.shaded(0.68F));
  fill(chunk, {box.min, box.max - Vec2{0, thickness * 0.32F}}, 0.08F, colour);
  fill(chunk, {box.min, {box.max.x, box.min.y + thickness * 0.26F}}, 0.08F,
       blend(colour, {}, 0.4F));
}

bool all_tiles(const Map& map, const Box& box, bool (*test)(Tile)) {
  const TileRange range = tiles_under(box);
  for (int y = range.top; y < range.bottom; ++y) {
    for (int x = range.left; x < range.right; ++x) {
      if (!test(drawn_tile(map, x, y))) return false;
    }
  }
  return true;
}

bool near_objects(const Map& map, const Box& box) {
  const auto any_box = [&](const auto& things) {
    return std::any_of(things.begin(), things.end(),
                       [&](const auto& thing) { return overlap(thing.box.grown(0.3F), box); });
  };
  const auto any_point = [&](const auto& things) {
    return std::any_of(things.begin(), things.end(),
                       [&](const auto& thing) { return box.grown(0.7F).contains(thing.position); });
  };
  for (const Switch& map_switch : map.switches) {
    for (const Box& switch_box : map_switch.boxes) {
      if (overlap(switch_box.grown(0.3F), box)) return true;
    }
  }
  for (const Teleporter& teleporter : map.teleporters) {
    if (box.grown(1).contains(teleporter.exit)) return true;
  }
  return any_box(map.teleporters) || any_box(map.jump_pads) || any_box(map.doors) ||
         any_box(map.hazards) || any_box(map.movers) || any_point(map.pickups) ||
         any_point(map.flags);
}

bool fits(const Map& map, const Prop& prop, Vec2 position) {
  const auto solid = [](Tile tile) { return tile == Tile::solid; };
  const auto empty = [](Tile tile) { return tile == Tile::empty; };
  const Box& view = prop.drawing.view;
  const float half = std::max(-view.min.x, view.max.x) / units_per_tile;
  const Box box =
      Box{{-half, view.min.y / units_per_tile}, {half, view.max.y / units_per_tile}}.moved(
          position);
  if (prop.place == PropPlace::buried) return all_tiles(map, box.grown(0.8F), solid);
  const auto band = [&](float from, float to) {
    return Box{{box.min.x, std::min(from, to)}, {box.max.x, std::max(from, to)}};
  };
  const bool floor = prop.place == PropPlace::floor;
  const Box air = band(position.y, floor ? box.min.y : box.max.y + 1.5F);
  return all_tiles(map, band(position.y, position.y + (floor ? 0.5F : -0.5F)), solid) &&
         all_tiles(map, air, empty) && !near_objects(map, air);
}

/// The prop that a tile would have, if its neighbours had none.
std::optional<PlacedProp> candidate_prop(const Map& map, const Theme& theme, int x, int y) {
  if (drawn_tile(map, x, y) != Tile::solid) return {};
  Random random = random_at(x, y, std::uint64_t(map.width) * max_map_side + map.height);
  for (int index = 0; index < int(theme.props.size()); ++index) {
    const Prop& prop = theme.props[index];
    if (!random.chance(prop.chance)) continue;
    constexpr std::array<float, 3> down{0, 1, 0.5F};
    const Vec2 position{float(x) + random.uniform(0.2F, 0.8F), float(y) + down[int(prop.place)]};
    if (fits(map, prop, position)) return PlacedProp{index, position, random.chance(0.5F)};
  }
  return {};
}

/// Whether a large prop would overlap a large one to its left or above it, which has priority.
bool crowded(const Map& map, const Theme& theme, const PlacedProp& placed, int x, int y) {
  const auto large = [&](const PlacedProp& any) {
    return theme.props[any.prop].drawing.view.size().y > units_per_tile;
  };
  if (!large(placed)) return false;
  const int rows = theme.props[placed.prop].place == PropPlace::buried ? 3 : 0;
  for (int dy = -rows; dy <= 0; ++dy) {
    for (int dx = -3; dx <= (dy < 0 ? 3 : -1); ++dx) {
      const auto other = candidate_prop(map, theme, x + dx, y + dy);
      if (other && large(*other)) return true;
    }
  }
  return false;
}

}  // namespace

std::vector<PlacedProp> scatter_props(const Map& map, const Theme& theme, const TileRange& range) {
  std::vector<PlacedProp> props;
  for (int y = range.top; y < range.bottom; ++y) {
    for (int x = range.left; x < range.right; ++x) {
      const auto placed = candidate_prop(map, theme, x, y);
      if (placed && !crowded(map, theme, *placed, x, y)) props.push_back(*placed);
    }
  }
  return props;
}

void paint_ladders(const Map& map, const Theme& theme, ImageChunk& chunk) {
  const TileRange range = tiles_under(chunk.area().grown(1));
  const Colour colour = theme.timber.shaded(0.9F);
  for (int x = range.left; x < range.right; ++x) {
    for (int y = range.top; y < range.bottom; ++y) {
      if (map.tile(x, y) != Tile::ladder) continue;
      const auto left = float(x);
      const auto top = float(y);
      for (; y < range.bottom && map.tile(x, y) == Tile::ladder; ++y) {
        for (const float rung : {float(y) + 0.04F, float(y) + 0.54F}) {
          paint_plank(chunk, {{left + 0.14F, rung}, {left + 0.86F, rung + 0.14F}}, colour);
        }
      }
      for (const float rail : {left + 0.06F, left + 0.81F}) {
        paint_plank(chunk, {{rail, top - 0.12F}, {rail + 0.13F, float(y) + 0.05F}}, colour);
      }
    }
  }
}

void paint_platforms(const Map& map, const Theme& theme, ImageChunk& chunk) {
  const TileRange range = tiles_under(chunk.area().grown(1));
  for (int y = range.top; y < range.bottom; ++y) {
    const auto top = float(y);
    for (int x = range.left; x < range.right; ++x) {
      if (map.tile(x, y) != Tile::platform) continue;
      const int first = x;
      while (x < range.right && map.tile(x, y) == Tile::platform) ++x;
      const float left = float(first) - (is_ground(map.tile(first - 1, y)) ? 0.3F : 0);
      const float right = float(x) + (is_ground(map.tile(x, y)) ? 0.3F : 0);
      // Slats on a thin rail, so that it reads as something to pass through.
      paint_plank(chunk, {{left + 0.18F, top + 0.3F}, {right - 0.18F, top + 0.44F}},
                  theme.timber.shaded(0.55F));
      for (int slat = first; slat < x; ++slat) {
        const Box box{{slat == first ? left : float(slat), top + 0.02F},
                      {slat == x - 1 ? right : float(slat + 1), top + 0.3F}};
        paint_plank(chunk, {box.min + Vec2{0.04F, 0}, box.max - Vec2{0.04F, 0}},
                    theme.timber.shaded(random_at(slat, y).uniform(0.9F, 1.05F)));
        for (const float nail : {float(slat) + 0.2F, float(slat) + 0.8F}) {
          fill(chunk, Box{{nail, top + 0.16F}, {nail, top + 0.16F}}.grown(0.035F), 1,
               ink.faded(0.6F));
        }
      }
    }
  }
}

}  // namespace rb::view
