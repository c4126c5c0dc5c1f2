#include "game/view/ground/outline.h"

#include "game/movement/view_range.h"

namespace rb::view {
namespace {

bool made_of(Tile tile, Material material) {
  switch (material) {
    case Material::ground:
      return is_ground(tile);
    case Material::nohook:
      return tile == Tile::nohook;
    case Material::ice:
      return tile == Tile::ice;
    case Material::lava:
      return tile == Tile::lava;
  }
  return false;
}

/// The outward normal of a slope's diagonal, not normalised.
Vec2 slope_normal(Tile tile) {
  const bool right = tile == Tile::slope_bottom_right || tile == Tile::slope_top_right;
  const bool bottom = tile == Tile::slope_bottom_right || tile == Tile::slope_bottom_left;
  return {right ? -1.0F : 1.0F, bottom ? -1.0F : 1.0F};
}

/// Whether the material fills the tile's side that faces that way.
bool fills_side(Tile tile, Material material, Vec2 side) {
  return made_of(tile, material) && (!is_slope(tile) || dot(slope_normal(tile), side) < 0);
}

bool exposed(const Map& map, Material material, int x, int y, Vec2 side) {
  if (!fills_side(drawn_tile(map, x, y), material, side)) return false;
  const Tile next = drawn_tile(map, x + int(side.x), y + int(side.y));
  return !fills_side(next, material, -side) &&
         !fills_side(next, material == Material::lava ? Material::ground : material, -side);
}

void add_sides(const Map& map, Material material, const TileRange& range, Vec2 side,
               std::vector<Edge>& edges) {
  const bool level = side.x == 0;
  const Vec2 along = level ? Vec2{1, 0} : Vec2{0, 1};
  const int lines = level ? range.bottom - range.top : range.right - range.left;
  const int steps = level ? range.right - range.left : range.bottom - range.top;
  for (int line = 0; line < lines; ++line) {
    bool running = false;
    for (int step = 0; step < steps; ++step) {
      const int x = range.left + (level ? step : line);
      const int y = range.top + (level ? line : step);
      const bool edge = exposed(map, material, x, y, side);
      const Vec2 start = Vec2{float(x) + 0.5F, float(y) + 0.5F} + (side - along) / 2;
      if (edge && !running) edges.push_back({start, start, side});
      if (edge) edges.back().to = start + along;
      running = edge;
    }
  }
}

}  // namespace

Tile drawn_tile(const Map& map, int x, int y) {
  const int column = std::clamp(x, 0, map.width - 1);
  const int row = std::clamp(y, 0, map.height - 1);
  const Tile nearest = map.tile(column, row);
  if (column == x && row == y) return nearest;
  if (is_ground(nearest)) return is_slope(nearest) ? Tile::solid : nearest;
  const bool walled =
      (column != x && float(map.width) < view_size.x) || (y < 0 && float(map.height) < view_size.y);
  if (walled) return Tile::nohook;
  return nearest == Tile::lava ? Tile::lava : Tile::empty;
}

bool inside(const Map& map, Material material, Vec2 point) {
  const Vec2 corner{std::floor(point.x), std::floor(point.y)};
  const Tile tile = drawn_tile(map, int(corner.x), int(corner.y));
  if (!made_of(tile, material)) return false;
  return !is_slope(tile) || dot(point - corner - Vec2{0.5F, 0.5F}, slope_normal(tile)) < 0;
}

TileRange tiles_under(const Box& box) {
  return {int(std::floor(box.min.x)), int(std::floor(box.min.y)), int(std::ceil(box.max.x)),
          int(std::ceil(box.max.y))};
}

std::vector<Edge> outline(const Map& map, Material material, const TileRange& range) {
  std::vector<Edge> edges;
  for (const Vec2 side : {Vec2{0, -1}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{1, 0}}) {
    add_sides(map, material, range, side, edges);
  }
  for (int y = range.top; y < range.bottom && material == Material::ground; ++y) {
    for (int x = range.left; x < range.right; ++x) {
      const Tile tile = drawn_tile(map, x, y);
      if (!is_slope(tile)) continue;
      const Vec2 normal = slope_normal(tile);
      const Vec2 centre{float(x) + 0.5F, float(y) + 0.5F};
      const Vec2 half{0.5F, -normal.x * normal.y / 2};
      edges.push_back({centre - half, centre + half, normal});
    }
  }
  return edges;
}

}  // namespace rb::view
