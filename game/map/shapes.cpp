#include "game/map/shapes.h"

#include "game/map/terrain.h"

namespace rb {
namespace {

/// Lava kills only this far inside its tiles, so that grazing it is forgiven.
constexpr float lava_grace = 0.2F;
constexpr float border_thickness = 8;

Shape whole(const Box& box, Surface surface, std::size_t index = 0) {
  return {.box = box, .tag = std::uint8_t(surface), .index = std::int16_t(index)};
}

/// Covers the tiles of one kind with boxes, each grown greedily right and then down.
std::vector<Box> merge(const Map& map, Tile kind, bool wide, bool tall) {
  std::vector<Box> boxes;
  std::vector<bool> taken(map.tiles.size());
  const auto is_free = [&](int x, int y) {
    return map.tile(x, y) == kind && !taken[std::size_t(y) * map.width + x];
  };
  const auto row_is_free = [&](int left, int right, int y) {
    while (left < right && is_free(left, y)) ++left;
    return left == right;
  };
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      if (!is_free(x, y)) continue;
      int right = x + 1;
      while (wide && is_free(right, y)) ++right;
      int bottom = y + 1;
      while (tall && row_is_free(x, right, bottom)) ++bottom;
      for (int row = y; row < bottom; ++row) {
        std::fill_n(taken.begin() + std::ptrdiff_t(row) * map.width + x, right - x, true);
      }
      boxes.push_back({{float(x), float(y)}, {float(right), float(bottom)}});
    }
  }
  return boxes;
}

void add_slopes(const Map& map, std::vector<Shape>& shapes) {
  for (const Tile kind : {Tile::slope_bottom_right, Tile::slope_bottom_left, Tile::slope_top_right,
                          Tile::slope_top_left}) {
    for (const Box& box : merge(map, kind, false, false)) {
      Shape shape = whole(box, Surface::solid);
      shape.cut_x = kind == Tile::slope_bottom_right || kind == Tile::slope_top_right ? -1 : 1;
      shape.cut_y = kind == Tile::slope_bottom_right || kind == Tile::slope_bottom_left ? -1 : 1;
      shapes.push_back(shape);
    }
  }
}

void add_tiles(const Map& map, std::vector<Shape>& shapes) {
  for (const auto& [kind, surface] : {std::pair{Tile::solid, Surface::solid},
                                      {Tile::nohook, Surface::nohook},
                                      {Tile::ice, Surface::ice}}) {
    for (const Box& box : merge(map, kind, true, true)) shapes.push_back(whole(box, surface));
  }
  const auto add_floor = [&](const Box& box) {
    shapes.push_back(whole({box.min, {box.max.x, box.min.y + skin}}, Surface::platform));
  };
  for (const Box& box : merge(map, Tile::platform, true, false)) add_floor(box);
  for (const Box& box : merge(map, Tile::ladder, false, true)) {
    shapes.push_back(whole(box, Surface::ladder));
    add_floor(box);
  }
  for (const Box& box : merge(map, Tile::lava, true, true)) {
    shapes.push_back(whole(box.grown(-lava_grace), Surface::lava));
  }
}

void add_border(const Map& map, std::vector<Shape>& shapes) {
  const Box outer = Box{{}, {float(map.width), float(map.height)}}.grown(border_thickness);
  shapes.push_back(whole({outer.min, {0, outer.max.y}}, Surface::nohook));
  shapes.push_back(whole({{float(map.width), outer.min.y}, outer.max}, Surface::nohook));
  shapes.push_back(whole({outer.min, {outer.max.x, 0}}, Surface::nohook));
}

/// One shape for each leg of its track, so that the inside of a wide loop stays open air. Short
/// legs share a shape, so that a finely drawn curve does not crowd the index.
void add_mover(const Mover& mover, std::size_t index, std::vector<Shape>& shapes) {
  constexpr float shared_span = 4;
  const std::vector<Vec2> track = mover_track(mover);
  for (std::size_t i = 1; i < track.size(); ++i) {
    const Box leg = enclosing(mover.box.moved(track[i - 1]), mover.box.moved(track[i]));
    const Box joined = i > 1 ? enclosing(shapes.back().box, leg) : leg;
    const Vec2 span = joined.size() - mover.box.size();
    if (i > 1 && std::max(span.x, span.y) <= shared_span) {
      shapes.back().box = joined;
    } else {
      shapes.push_back(whole(leg, Surface::mover, index));
    }
  }
}

void add_objects(const Map& map, std::vector<Shape>& shapes) {
  const auto add_each = [&](const auto& objects, Surface surface) {
    for (std::size_t i = 0; i < objects.size(); ++i) {
      shapes.push_back(whole(objects[i].box, surface, i));
    }
  };
  add_each(map.jump_pads, Surface::jump_pad);
  add_each(map.doors, Surface::door);
  add_each(map.hazards, Surface::hazard);
  add_each(map.teleporters, Surface::teleporter);
  for (std::size_t i = 0; i < map.movers.size(); ++i) add_mover(map.movers[i], i, shapes);
  for (std::size_t i = 0; i < map.switches.size(); ++i) {
    for (const Box& box : map.switches[i].boxes) {
      shapes.push_back(whole(box, Surface::door_switch, i));
    }
  }
}

}  // namespace

std::vector<Shape> shapes_of(const Map& map) {
  std::vector<Shape> shapes;
  add_tiles(map, shapes);
  add_slopes(map, shapes);
  add_border(map, shapes);
  add_objects(map, shapes);
  std::ranges::stable_sort(shapes, {}, &Shape::tag);
  return shapes;
}

}  // namespace rb
