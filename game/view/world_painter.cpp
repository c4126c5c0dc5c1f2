#include "game/view/world_painter.h"

namespace rb::view {
namespace {

/// Sprites are rotated and stretched, so they are rasterised with more pixels than they cover.
constexpr float oversampling = 1.5F;
/// Lines are drawn this much wider to make up for the soft edge of Art::bar.
constexpr float bar_widening = 1.25F;
constexpr float outline_width = 0.13F;
constexpr float least_rim_tiles = 0.05F;

/// White wherever the image has anything within `texels`. It is that much larger all round.
platform::Image grown_silhouette(const platform::Image& image, int texels) {
  constexpr int directions = 12;
  platform::Image grown(image.width() + 2 * texels, image.height() + 2 * texels,
                        {255, 255, 255, 0});
  for (int turn = 0; turn < directions; ++turn) {
    const Vec2 shift = heading(2 * pi * float(turn) / directions) * float(texels);
    const int left = texels + int(std::lround(shift.x));
    const int top = texels + int(std::lround(shift.y));
    for (int y = 0; y < image.height(); ++y) {
      const platform::Pixel* from = &image.at(0, y);
      platform::Pixel* to = &grown.at(left, top + y);
      for (int x = image.width() - 1; x >= 0; --x) to[x].a = std::max(to[x].a, from[x].a);
    }
  }
  return grown;
}

}  // namespace

WorldPainter::WorldPainter(SDL_Renderer* renderer, platform::SpriteBatch& batch,
                           const Artwork& artwork, float pixels_per_tile)
    : batch_(batch), artwork_(artwork) {
  std::vector<platform::Image> images;
  images.reserve(art_count + int(first_without_rim));
  for (const platform::Drawing& drawing : artwork.drawings) {
    const bool magnified = &drawing >= &artwork[Art::disc] && &drawing <= &artwork[Art::flame];
    images.push_back(rasterise(
        drawing, pixels_per_tile * oversampling * (magnified ? 1.5F : 1) / units_per_tile));
  }
  const float texels_per_tile = pixels_per_tile * oversampling;
  const int rim_texels = std::max(1, int(std::lround(least_rim_tiles * texels_per_tile)));
  silhouette_margin_ = float(rim_texels) / texels_per_tile;
  for (int art = 0; art < int(first_without_rim); ++art)
    images.push_back(grown_silhouette(images[art], rim_texels));
  atlas_ = platform::pack(renderer, images);
}

void WorldPainter::rim(Art art, const SpriteTransform& transform, float width) {
  const Box view = artwork_[art].view.grown(silhouette_margin_ * units_per_tile);
  const platform::Quad quad = quad_of(view, atlas_.sprites.at(art_count + int(art)).uv, transform);
  const float more = width - silhouette_margin_;
  if (more < 0.6F * silhouette_margin_) {
    batch_.add(texture(), platform::Blend::normal, quad);
    return;
  }
  for (const Vec2 way : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
    platform::Quad shifted = quad;
    for (platform::Vertex& vertex : shifted) vertex.position += way * (0.8F * more);
    batch_.add(texture(), platform::Blend::normal, shifted);
  }
}

platform::Quad WorldPainter::quad_of(const Box& view, const Box& uv,
                                     const SpriteTransform& transform) const {
  const platform::Pixel tint = pixel_of(transform.tint);
  const auto corner = [&](bool right, bool bottom) {
    const Vec2 local{(right ? view.max.x : view.min.x) * transform.scale.x,
                     (bottom ? view.max.y : view.min.y) * transform.scale.y};
    return platform::Vertex{transform.position + rotated(local / units_per_tile, transform.along),
                            tint,
                            {right ? uv.max.x : uv.min.x, bottom ? uv.max.y : uv.min.y}};
  };
  return {corner(false, false), corner(true, false), corner(true, true), corner(false, true)};
}

platform::Quad WorldPainter::strip(Vec2 from, Vec2 to, float from_width, float to_width,
                                   Colour from_colour, Colour to_colour) const {
  const Box& uv = atlas_.sprites[int(Art::bar)].uv;
  const Vec2 top{uv.centre().x, uv.min.y};
  const Vec2 bottom{uv.centre().x, uv.max.y};
  const Vec2 side = perpendicular(normalised(to - from)) * (bar_widening / 2);
  return {{{from - side * from_width, pixel_of(from_colour), top},
           {to - side * to_width, pixel_of(to_colour), top},
           {to + side * to_width, pixel_of(to_colour), bottom},
           {from + side * from_width, pixel_of(from_colour), bottom}}};
}

void WorldPainter::line(Vec2 from, Vec2 to, float width, Colour colour) {
  batch_.add(texture(), platform::Blend::normal, strip(from, to, width, width, colour, colour));
}

void WorldPainter::polyline(std::span<const Vec2> points, float width, float last_width,
                            Colour colour) {
  for (const bool outline : {true, false}) {
    const Colour paint = outline ? ink.faded(colour.a) : colour;
    const auto width_at = [&](std::size_t i) {
      return mix(width, last_width, float(i) / float(points.size() - 1)) +
             (outline ? outline_width : 0);
    };
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
      // The segments overlap, so that a bend opens no gap.
      const Vec2 overhang = normalised(points[i + 1] - points[i]) * (width_at(i) * 0.2F);
      batch_.add(texture(), platform::Blend::normal,
                 strip(points[i] - overhang, points[i + 1] + overhang, width_at(i), width_at(i + 1),
                       paint, paint));
    }
  }
}

void WorldPainter::fill(const std::array<Vec2, 4>& corners, Colour top, Colour bottom) {
  const Vec2 uv = atlas_.sprites[int(Art::solid)].uv.centre();
  batch_.add(texture(), platform::Blend::normal,
             {{{corners[0], pixel_of(top), uv},
               {corners[1], pixel_of(top), uv},
               {corners[2], pixel_of(bottom), uv},
               {corners[3], pixel_of(bottom), uv}}});
}

void WorldPainter::fill(const Box& box, Colour top, Colour bottom) {
  fill({box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, top, bottom);
}

void WorldPainter::fill_convex(std::span<const Vec2> corners, Colour middle, Colour edge) {
  Vec2 centre;
  for (const Vec2 corner : corners) centre += corner / float(corners.size());
  for (std::size_t i = 0; i < corners.size(); ++i)
    fill({centre, centre, corners[i], corners[(i + 1) % corners.size()]}, middle, edge);
}

void WorldPainter::tile(Art art, const Box& box, bool sideways) {
  constexpr float max_repeats = 48;
  const int columns = int(std::clamp(std::round(box.size().x), 1.0F, max_repeats));
  const int rows = int(std::clamp(std::round(box.size().y), 1.0F, max_repeats));
  const Vec2 cell{box.size().x / float(columns), box.size().y / float(rows)};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Vec2 corner = box.min + Vec2{cell.x * float(column), cell.y * float(row)};
      sprite(art, sideways
                      ? SpriteTransform{corner + Vec2{0, cell.y}, {}, {cell.y, cell.x}, {0, -1}}
                      : SpriteTransform{corner, {}, cell});
    }
  }
}

void WorldPainter::beam(Vec2 from, Vec2 to, float width, Colour from_colour, Colour to_colour) {
  lights_.push_back(strip(from, to, width, width, from_colour, to_colour));
}

void WorldPainter::finish() {
  for (const platform::Quad& quad : lights_) batch_.add(texture(), platform::Blend::additive, quad);
  lights_.clear();
  batch_.flush();
}

}  // namespace rb::view
