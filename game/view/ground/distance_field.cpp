#include "game/view/ground/distance_field.h"

#include "game/view/view_math.h"

namespace rb::view {
namespace {

/// The blur reads this far around a sample, in tiles.
constexpr float margin = 0.7F;
constexpr int blur_passes = 3;
constexpr float near_distance = 1.25F;
constexpr Vec2 toward_light{-0.5F, -0.86F};

Vec2 offset_from(const Edge& edge, Vec2 point) {
  const Vec2 along = edge.to - edge.from;
  return point - edge.from - along * saturated(dot(point - edge.from, along) / dot(along, along));
}

}  // namespace

Vec2 DistanceField::point(int column, int row) const {
  return {float(tiles_.left) + (float(column) + 0.5F) / per_tile,
          float(tiles_.top) + (float(row) + 0.5F) / per_tile};
}

/// For each sample, the least length of `measure(edge, point)`.
template <class Measure>
DistanceField::Field DistanceField::nearest(std::span<const Edge> edges, float limit,
                                            Measure measure) const {
  Field field(std::size_t(columns_) * rows_, limit * limit);
  for (const Edge& edge : edges) {
    const Box box = enclosing({edge.from, edge.from}, {edge.to, edge.to})
                        .grown(limit)
                        .moved({-float(tiles_.left), -float(tiles_.top)});
    const TileRange near = tiles_under({box.min * per_tile, box.max * per_tile});
    for (int row = std::max(near.top, 0); row < std::min(near.bottom, rows_); ++row) {
      for (int column = std::max(near.left, 0); column < std::min(near.right, columns_); ++column) {
        const Vec2 offset = measure(edge, point(column, row));
        float& least = field[row * columns_ + column];
        least = std::min(least, dot(offset, offset));
      }
    }
  }
  for (float& value : field) value = std::sqrt(value);
  return field;
}

DistanceField::Field DistanceField::depths(const Map& map, Material material,
                                           std::span<const Edge> edges, float limit) const {
  Field field = nearest(edges, limit, [](const Edge& e, Vec2 p) { return offset_from(e, p); });
  for (int row = 0; row < rows_; ++row) {
    for (int first = 0; first < columns_; first += per_tile) {
      const bool left_in = inside(map, material, point(first, row));
      const bool even = left_in == inside(map, material, point(first + per_tile - 1, row));
      for (int column = first; column < first + per_tile; ++column) {
        const bool in = even ? left_in : inside(map, material, point(column, row));
        if (!in) field[row * columns_ + column] *= -1;
      }
    }
  }
  // Blurring a depth leaves straight edges where they are, and rounds every corner.
  if (!edges.empty() && material != Material::lava) blur(field);
  return field;
}

void DistanceField::blur(Field& field) const {
  Field other = field;
  const auto pass = [](const Field& from, Field& to, std::size_t stride) {
    for (std::size_t at = stride; at + stride < from.size(); ++at) {
      to[at] = (from[at - stride] + from[at] + from[at + stride]) * (1.0F / 3);
    }
  };
  for (int count = 0; count < blur_passes; ++count) {
    pass(field, other, 1);
    pass(other, field, columns_);
  }
}

DistanceField::DistanceField(const Map& map, const Box& area, float roughness)
    : tiles_(tiles_under(area.grown(margin))),
      columns_((tiles_.right - tiles_.left) * per_tile),
      rows_((tiles_.bottom - tiles_.top) * per_tile),
      samples_(std::size_t(columns_) * rows_) {
  const TileRange around = tiles_under(area.grown(margin + max_distance));
  const auto field_of = [&](Material material, float limit) {
    return depths(map, material, outline(map, material, around), limit);
  };
  std::vector<Edge> edges = outline(map, Material::ground, around);
  Field depth = depths(map, Material::ground, edges, max_distance);
  const Field nohook = field_of(Material::nohook, near_distance);
  const Field ice = field_of(Material::ice, near_distance);
  const Field lava = field_of(Material::lava, max_distance);
  std::erase_if(edges, [](const Edge& edge) { return edge.normal.y >= 0; });
  const Field below_floor = nearest(edges, near_distance, [](const Edge& edge, Vec2 at) {
    // Stretched distances keep a floor's cap from climbing, or running under, the next wall.
    const Vec2 offset = offset_from(edge, at);
    if (edge.normal.x != 0) return offset;
    return Vec2{offset.x * 1.6F, offset.y < 0 ? offset.y * 2 : offset.y};
  });

  for (std::size_t at = 0; at < depth.size() && roughness > 0; ++at) {
    if (std::abs(depth[at]) > 1) continue;
    const Vec2 p = point(int(at) % columns_, int(at) / columns_);
    const float natural = smoothstep(0, 0.6F, -std::max(nohook[at], ice[at])) *
                          smoothstep(0.2F, 0.7F, below_floor[at]) *
                          smoothstep(1, 0.4F, std::abs(depth[at]));
    if (natural > 0) depth[at] += roughness * natural * (noise(p * 1.3F) + noise(p * 2.9F) / 3);
  }
  for (std::size_t at = columns_; at + columns_ < depth.size(); ++at) {
    const Vec2 outward{depth[at - 1] - depth[at + 1], depth[at - columns_] - depth[at + columns_]};
    samples_[at] = {depth[at], nohook[at],      ice[at],
                    lava[at],  below_floor[at], dot(outward, toward_light) * per_tile / 2};
  }
}

void DistanceField::scan(Vec2 start, float step, std::span<DistanceSample> samples) const {
  const Vec2 first = (start - point(0, 0)) * per_tile;
  const int row = int(first.y);
  const DistanceSample* above = &samples_[std::size_t(row) * columns_];
  const float down = first.y - float(row);
  int known = -1;
  DistanceSample left;
  DistanceSample right;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const float place = first.x + float(index) * step * per_tile;
    const int column = int(place);
    if (column != known) {
      left = between(above[column], above[column + columns_], down);
      right = between(above[column + 1], above[column + 1 + columns_], down);
      known = column;
    }
    samples[index] = between(left, right, place - float(column));
  }
}

}  // namespace rb::view
