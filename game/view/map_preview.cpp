// Paints the small picture of a map that menus show.
#include "game/view/icons.h"
#include "game/view/teleporters.h"

namespace rb::view {
namespace {

using platform::Colour;

bool fills(Tile tile, Vec2 inside) {
  switch (tile) {
    case Tile::empty:
      return false;
    case Tile::platform:
      return inside.y < 0.5F;
    case Tile::ladder:
      return inside.y < 0.6F;
    case Tile::slope_bottom_right:
      return inside.x + inside.y > 1;
    case Tile::slope_bottom_left:
      return inside.y > inside.x;
    case Tile::slope_top_right:
      return inside.y < inside.x;
    case Tile::slope_top_left:
      return inside.x + inside.y < 1;
    default:
      return true;
  }
}

/// The colour of the map's preview at a position, or nothing where there is only air.
std::optional<Colour> colour_at(const Map& map, const Theme& theme, Vec2 position) {
  const auto material = [&](Vec2 point) {
    const Tile tile =
        point.x < 0 || point.y < 0 ? Tile::empty : map.tile(int(point.x), int(point.y));
    return fills(tile, {point.x - std::floor(point.x), point.y - std::floor(point.y)})
               ? tile
               : Tile::empty;
  };
  const Tile tile = material(position);
  if (tile == Tile::empty) return {};
  if (tile == Tile::lava) return platform::rgb(0xFF7A26);
  if (tile == Tile::ice) return platform::rgb(0x9FE3FB);
  if (tile == Tile::nohook) return platform::rgb(0x7D89A6);
  if (tile == Tile::platform || tile == Tile::ladder) return theme.timber;
  if (position.y > 1 && material(position - Vec2{0, 0.7F}) == Tile::empty) return theme.cap.colour;
  return blend(theme.deep, theme.rim, 0.14F);
}

/// Marks a map's machines on its preview, whose top left pixel shows `corner`.
void paint_machines(const Map& map, Vec2 corner, float tiles_per_pixel, platform::Image& image) {
  const auto paint = [&](const Box& box, Colour colour, const Hazard* shape = nullptr) {
    const Vec2 from = (box.min - corner) / tiles_per_pixel;
    const Vec2 to = (box.max - corner) / tiles_per_pixel;
    for (int y = std::max(int(from.y), 0); float(y) < std::min(to.y, float(image.height())); ++y) {
      for (int x = std::max(int(from.x), 0); float(x) < std::min(to.x, float(image.width())); ++x) {
        const Vec2 pixel = corner + Vec2{float(x), float(y)} * tiles_per_pixel;
        if (shape == nullptr || touches(*shape, {pixel, pixel + Vec2{1, 1} * tiles_per_pixel}))
          image.cover(x, y, colour);
      }
    }
  };
  for (const Mover& mover : map.movers) {
    const std::vector<Vec2> track = mover_track(mover);
    for (std::size_t i = 0; i + 1 < track.size(); ++i) {
      const int dots = int(distance(track[i], track[i + 1]) / (3 * tiles_per_pixel)) + 1;
      for (int dot = 0; dot < dots; ++dot) {
        const Vec2 point =
            mover.box.centre() + mix(track[i], track[i + 1], float(dot) / float(dots));
        paint({point, point + Vec2{0.01F, 0.01F}}, platform::rgb(0xFFD06A, 0.7F));
      }
    }
    paint(mover_box(mover, 0), platform::rgb(0xE8A83C));
  }
  for (const Hazard& hazard : map.hazards) {
    const bool always_on = hazard.on_ticks >= hazard.cycle.period;
    paint(hazard.box, always_on ? platform::rgb(0xE0261E) : platform::rgb(0xFF7A26, 0.5F), &hazard);
  }
  const std::vector<TeleporterMark> marks = teleporter_marks(map);
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const Teleporter& teleporter = map.teleporters[i];
    paint(teleporter.box, marks[i].colour);
    paint({teleporter.exit - Vec2{0.7F, 0.5F}, teleporter.exit + Vec2{0.7F, 0}}, marks[i].colour);
  }
}

}  // namespace

platform::Texture Icons::preview(const Map& map, int width, int height) const {
  const Theme& theme = themes_.find(map.theme);
  platform::Image image(width, height);
  const float art_scale =
      std::max(float(width) / theme.sky.view.size().x, float(height) / theme.sky.view.size().y);
  image.paste(rasterise(theme.sky, art_scale * 1.02F), 0, 0);
  const platform::Image far = rasterise(theme.layers[0], art_scale * 1.02F);
  image.paste(far, 0, height - far.height());

  const Vec2 size{float(map.width), float(map.height)};
  const float tiles_per_pixel = std::max(size.x / float(width), size.y / float(height));
  const Vec2 corner = (size - Vec2{float(width), float(height)} * tiles_per_pixel) / 2;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Vec2 position = corner + Vec2{float(x) + 0.5F, float(y) + 0.5F} * tiles_per_pixel;
      if (!Box{{}, size}.contains(position)) image.cover(x, y, ink.faded(0.7F));
      if (const std::optional<Colour> colour = colour_at(map, theme, position))
        image.cover(x, y, *colour);
    }
  }
  paint_machines(map, corner, tiles_per_pixel, image);
  return {renderer_, image};
}

}  // namespace rb::view
