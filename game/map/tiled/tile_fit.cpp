#include "game/map/tiled/tile_fit.h"

#include <algorithm>
#include <array>
#include <bit>

#include "game/map/tiled/layer_data.h"
#include "game/map/validate.h"

namespace rb::tiled {
namespace {

/// Which of 8 x 8 sample points in a tile are covered: a byte for each row, from the top.
using Samples = std::uint64_t;
constexpr int samples_a_side = 8;
constexpr Samples all_samples = ~Samples{0};
constexpr Samples left_edge = 0x0101010101010101;
constexpr Samples right_edge = left_edge << 7;
constexpr Samples top_edge = 0xFF;
constexpr Samples bottom_edge = top_edge << 56;
constexpr Samples middle_samples = Samples{0x1818} << 24;
/// A fit is poor in a tile where this many samples differ, which is an edge off by a sixth of it.
constexpr int poor_samples = 14;
/// A polygon thinner than this could fall between the tiles, so it is fitted as a line.
constexpr double thinnest_polygon = 0.55;
/// An edge that leans less than this from end to end is level or upright.
constexpr double least_lean = 0.1;

/// The outermost samples lie almost on the tile's edges, so that neighbouring tiles agree on where
/// a slanted line crosses between them.
constexpr std::array<double, samples_a_side> sample_places{1e-6,   0.15, 0.29, 0.4371,
                                                           0.5629, 0.71, 0.85, 1 - 1e-6};

/// Tiled does not snap to the grid unless asked, so a corner this near a grid line was meant for
/// it.
double snapped(double place) {
  constexpr double snap_distance = 0.15;
  return std::abs(place - std::round(place)) < snap_distance ? std::round(place) : place;
}

constexpr Samples samples_of(Tile tile) {
  if (!is_slope(tile)) return tile == Tile::empty ? 0 : all_samples;
  const bool right = tile == Tile::slope_bottom_right || tile == Tile::slope_top_right;
  const bool bottom = tile == Tile::slope_bottom_right || tile == Tile::slope_bottom_left;
  Samples samples = 0;
  for (int y = 0; y < samples_a_side; ++y) {
    for (int x = 0; x < samples_a_side; ++x) {
      if ((right ? x : 7 - x) + (bottom ? y : 7 - y) >= 7) samples |= Samples{1} << (8 * y + x);
    }
  }
  return samples;
}

struct Cell {
  Samples drawn = 0;
  bool slanted = false;  ///< An edge that is neither level nor upright crosses it.
  bool in_box = false;   ///< It is inside a rectangle whose edges were rounded to the grid.
};

/// In a slanted cell the edges decide, each by whether half of it is covered. That keeps a ramp of
/// any steepness unbroken, where taking each tile's nearest shape would make a saw of it.
Tile nearest_tile(const Cell& cell, Tile kind) {
  if (cell.in_box) return kind;
  const Tile by_middle = (cell.drawn & middle_samples) != 0 ? kind : Tile::empty;
  if (!cell.slanted || !is_block(kind)) return by_middle;
  const auto covered = [&](Samples edge) {
    return 2 * std::popcount(cell.drawn & edge) >= samples_a_side;
  };
  const bool right = covered(right_edge);
  const bool bottom = covered(bottom_edge);
  const int sides = int(covered(left_edge)) + int(right);
  const int levels = int(covered(top_edge)) + int(bottom);
  if (sides == 1 && levels == 1) {
    if (bottom) return right ? Tile::slope_bottom_right : Tile::slope_bottom_left;
    return right ? Tile::slope_top_right : Tile::slope_top_left;
  }
  if (sides + levels >= 2) return kind;
  return std::popcount(cell.drawn & middle_samples) > 2 ? kind : Tile::empty;
}

/// Twice the area over the perimeter: the width of a long strip.
double thickness_of(const Outline& polygon) {
  double area = 0;
  double perimeter = 0;
  const Point origin = polygon.corners.front();
  for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
    const Vec2 from = polygon.corners[i].from(origin);
    const Vec2 to = polygon.corners[(i + 1) % polygon.corners.size()].from(origin);
    area += cross(from, to);
    perimeter += distance(from, to);
  }
  return perimeter > 0 ? std::abs(area) / perimeter : 0;
}

/// What the shapes cover, in the tiles of one area.
class Coverage {
 public:
  Coverage(const Area& area, Tile kind, TileBudget& budget)
      : area_(area),
        width_(int(area.width())),
        height_(int(area.height())),
        kind_(kind),
        budget_(budget) {
    budget.spend(area.width() * area.height());
    cells_.resize(std::size_t(width_) * height_);
  }

  void add(Outline shape) {
    shape.place({1, 1}, {-area_.min.x, -area_.min.y});
    const Area bounds = shape.bounds();
    const bool ends_meet =
        shape.corners.size() > 3 && shape.corners.front() == shape.corners.back();
    if (shape.is_box()) {
      add_box(bounds);
      return;
    }
    for (Point& corner : shape.corners) corner = {snapped(corner.x), snapped(corner.y)};
    if (!shape.closed && !ends_meet) {
      add_line(shape.corners);
    } else if (std::max(bounds.width(), bounds.height()) > 2.5 &&
               thickness_of(shape) < thinnest_polygon / (shape.corners.size() == 3 ? 2 : 1)) {
      shape.corners.push_back(shape.corners.front());
      add_line(shape.corners);
    } else {
      add_polygon(shape.corners);
    }
  }

  Fit fit() const {
    Fit fit;
    // By column, with one to spare at each side: the last row in which the fit was poor.
    std::vector<int> poor_row(width_ + 2, -2);
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        const Cell& cell = cells_[std::size_t(y) * width_ + x];
        const Tile tile = nearest_tile(cell, kind_);
        const Point place{area_.min.x + x, area_.min.y + y};
        if (tile != Tile::empty)
          fit.tiles.push_back({std::int64_t(place.x), std::int64_t(place.y), tile});
        // Every slope is plain ground, so one in ice or nohook does not play as it was drawn.
        if (std::popcount(cell.drawn ^ samples_of(tile)) >= poor_samples ||
            (is_slope(tile) && kind_ != Tile::solid)) {
          if (std::max({poor_row[x], poor_row[x + 1], poor_row[x + 2]}) < y - 1)
            fit.poor.push_back(place);
          poor_row[x + 1] = y;
        }
      }
    }
    return fit;
  }

 private:
  Cell& at(int x, int y) { return cells_[std::size_t(y) * width_ + x]; }
  int column(double x) const { return int(std::clamp(x, 0.0, double(width_))); }
  int row(double y) const { return int(std::clamp(y, 0.0, double(height_))); }

  void add_box(Area box) {
    // Of a platform only the top is played, and of a ladder only the middle line.
    if (kind_ == Tile::platform) box.max.y = box.min.y + 1;
    if (kind_ == Tile::ladder && box.width() < 1) {
      const double middle = (box.min.x + box.max.x) / 2;
      box = {{middle - 0.5, box.min.y}, {middle + 0.5, box.max.y}};
    }
    add_polygon(box_outline(box).corners);
    Area rounded{{std::ceil(box.min.x - 0.5), std::ceil(box.min.y - 0.5)},
                 {std::ceil(box.max.x - 0.5), std::ceil(box.max.y - 0.5)}};
    if (rounded.width() < 1) rounded.min.x = std::floor((box.min.x + box.max.x) / 2);
    // A thin floor keeps its top as near as it can, unless that would take it out of the area.
    if (rounded.height() < 1 && rounded.min.y == height_) rounded.min.y = std::floor(box.min.y);
    rounded.include({rounded.min.x + 1, rounded.min.y + 1});
    for (int y = row(rounded.min.y); y < row(rounded.max.y); ++y) {
      for (int x = column(rounded.min.x); x < column(rounded.max.x); ++x) at(x, y).in_box = true;
    }
  }

  void add_line(const std::vector<Point>& corners) {
    for (std::size_t i = 1; i < corners.size(); ++i) {
      const Point a = corners[i - 1];
      const Point b = corners[i];
      if (std::abs(b.y - a.y) <= 2 * std::abs(b.x - a.x)) {
        add_polygon({a, b, {b.x, b.y + 1}, {a.x, a.y + 1}});
      } else {
        // A wall goes behind the line, as a line drawn from left to right over the ground has it.
        const double behind = b.y < a.y ? 1 : -1;
        add_polygon({a, b, {b.x + behind, b.y}, {a.x + behind, a.y}});
      }
    }
  }

  void add_polygon(const std::vector<Point>& corners) {
    Area bounds;
    for (const Point corner : corners) bounds.include(corner);
    const int top = row(bounds.min.y);
    const int bottom = row(std::ceil(bounds.max.y));
    const int columns = column(std::ceil(bounds.max.x)) - column(bounds.min.x);
    budget_.spend(double(bottom - top + 1) * 2 * (columns + double(corners.size())));
    for (std::size_t i = 0; i < corners.size(); ++i)
      mark_slant(corners[i], corners[(i + 1) % corners.size()]);
    std::vector<double> crossings;
    for (int line = top * samples_a_side; line < bottom * samples_a_side; ++line) {
      const int tile_row = line / samples_a_side;
      const double y = tile_row + sample_places[line % samples_a_side];
      crossings.clear();
      Point last = corners.back();
      for (const Point next : corners) {
        if ((last.y <= y) != (next.y <= y)) {
          crossings.push_back(last.x + (y - last.y) / (next.y - last.y) * (next.x - last.x));
        }
        last = next;
      }
      std::ranges::sort(crossings);
      for (std::size_t i = 1; i < crossings.size(); i += 2)
        cover(line, crossings[i - 1], crossings[i]);
    }
  }

  /// Covers the samples between two places on one line of them.
  void cover(int line, double from, double to) {
    for (int x = column(from); x < column(std::ceil(to)); ++x) {
      Samples covered = top_edge;
      for (int i = 0; i < samples_a_side && (x < from || x + 1 > to); ++i) {
        if (x + sample_places[i] < from || x + sample_places[i] > to) covered &= ~(Samples{1} << i);
      }
      at(x, line / samples_a_side).drawn |= covered << (8 * (line % samples_a_side));
    }
  }

  void mark_slant(Point from, Point to) {
    if (std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) < least_lean) return;
    if (from.x > to.x) std::swap(from, to);
    const auto height_at = [&](double x) {
      return from.y + (std::clamp(x, from.x, to.x) - from.x) / (to.x - from.x) * (to.y - from.y);
    };
    budget_.spend(column(to.x) - column(from.x));
    for (int x = column(from.x); x < column(std::ceil(to.x)); ++x) {
      const double left = height_at(x);
      const double right = height_at(x + 1);
      for (int y = row(std::min(left, right)); y < row(std::ceil(std::max(left, right))); ++y)
        at(x, y).slanted = true;
    }
  }

  Area area_;
  int width_;
  int height_;
  Tile kind_;
  TileBudget& budget_;
  std::vector<Cell> cells_;
};

}  // namespace

void TileBudget::spend(double tiles) {
  left_ -= tiles;
  if (left_ < 0) throw Error("the layers are past the limit of 48 million tiles in all");
}

Fit fit_to_tiles(std::span<const Outline> shapes, Tile kind, const Area& clip, TileBudget& budget) {
  Area drawn;
  for (const Outline& shape : shapes) {
    for (const Point corner : shape.corners) drawn.include(corner);
  }
  if (drawn.empty()) return {};
  const Area area{
      {std::max(std::floor(drawn.min.x), clip.min.x),
       std::max(std::floor(drawn.min.y), clip.min.y)},
      {std::min(std::ceil(drawn.max.x), clip.max.x), std::min(std::ceil(drawn.max.y), clip.max.y)}};
  if (area.width() < 0 || area.height() < 0) return {};
  validate_size(std::max(std::int64_t(area.width()), std::int64_t{1}),
                std::max(std::int64_t(area.height()), std::int64_t{1}));
  // What is made thicker may reach a tile beyond what was drawn.
  Coverage coverage({{std::max(area.min.x - 1, clip.min.x), area.min.y},
                     {std::min(area.max.x + 1, clip.max.x), std::min(area.max.y + 1, clip.max.y)}},
                    kind, budget);
  for (const Outline& shape : shapes) {
    if (shape.corners.size() > 1) coverage.add(shape);
  }
  return coverage.fit();
}

Tile flipped_slope(std::uint32_t id) {
  // The diagonal flip comes first, and maps the unflipped slope onto itself.
  const bool left = (id & flipped_horizontally) != 0;
  if ((id & flipped_vertically) != 0) return left ? Tile::slope_top_left : Tile::slope_top_right;
  return left ? Tile::slope_bottom_left : Tile::slope_bottom_right;
}

}  // namespace rb::tiled
