#include "game/art/map_art.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string_view>

#include "engine/core/error.h"

namespace rb::art {
namespace {

void require_at_most(std::size_t count, std::size_t limit, std::string_view things) {
  if (count > limit) throw Error(fmt::format("the art is past the limit of {} {}", limit, things));
}

void require_index(std::size_t index, std::size_t count) {
  if (index >= count) throw Error("the art refers to a part that it lacks");
}

void require_near(Vec2 point) {
  if (!(std::abs(point.x) <= max_distance && std::abs(point.y) <= max_distance))
    throw Error(fmt::format("the art is past the limit of {} tiles from the map", max_distance));
}

void validate_pictures(const std::vector<Picture>& pictures) {
  require_at_most(pictures.size(), max_sprites, "different tiles");
  std::size_t pixels = 0;
  for (const Picture& picture : pictures) {
    if (std::min(picture.width, picture.height) < 1 ||
        std::max(picture.width, picture.height) > max_picture_side ||
        picture.rgba.size() != sizeof(Rgba) * picture.width * picture.height) {
      throw Error("a picture of the art has an impossible size");
    }
    pixels += picture.rgba.size() / sizeof(Rgba);
  }
  require_at_most(pixels, max_pixels, "pixels");
}

void validate_layer(const Layer& layer, const MapArt& art) {
  require_index(std::size_t(layer.depth), std::size_t(Depth::in_front) + 1);
  require_near(layer.offset);
  require_near(layer.repeat);
  for (const float repeat : {layer.repeat.x, layer.repeat.y}) {
    if (repeat != 0 && repeat < min_repeat) throw Error("a layer of the art repeats too closely");
  }
  if (!(std::abs(layer.parallax.x) <= max_parallax && std::abs(layer.parallax.y) <= max_parallax))
    throw Error(fmt::format("a layer's parallax is past the limit of {}", max_parallax));
  for (const Placement& placement : layer.placements) {
    require_index(placement.sprite, art.sprites.size());
    require_near({float(placement.x), float(placement.y)});
  }
}

}  // namespace

std::uint32_t picture_at(const Animation& animation, double seconds) {
  double left = seconds * 1000;
  double period = 0;
  for (const AnimationStep& step : animation) period += step.milliseconds;
  if (std::ranges::count(animation, 0U, &AnimationStep::milliseconds) == 0)
    left = std::fmod(left, period);
  for (const AnimationStep& step : animation) {
    left -= step.milliseconds;
    if (left < 0 || step.milliseconds == 0) return step.picture;
  }
  return animation.back().picture;
}

Vec2 layer_position(const MapArt& art, const Layer& layer, Vec2 camera) {
  const Vec2 away = camera - art.parallax_origin;
  return layer.offset + Vec2{away.x * (1 - layer.parallax.x), away.y * (1 - layer.parallax.y)};
}

void validate(const MapArt& art) {
  if (!(art.pixels_per_tile >= 1 && art.pixels_per_tile <= max_picture_side))
    throw Error(fmt::format("the grid is past the limit of {} pixels a tile", max_picture_side));
  require_near(art.parallax_origin);
  validate_pictures(art.pictures);
  std::size_t steps = 0;
  for (const Animation& animation : art.animations) {
    require_index(0, animation.size());
    steps += animation.size();
    for (const AnimationStep& step : animation) {
      require_index(step.picture, art.pictures.size());
      require_at_most(step.milliseconds, max_step_milliseconds, "milliseconds for one frame");
    }
  }
  require_at_most(steps, max_sprites, "frames of animation");
  require_at_most(art.sprites.size(), max_sprites, "tile objects and different tiles");
  for (const Sprite& sprite : art.sprites) {
    require_index(sprite.animation, art.animations.size());
    for (const Vec2 corner : sprite.corners) require_near(corner);
  }
  require_at_most(art.layers.size(), max_layers, "layers");
  std::size_t placements = 0;
  for (const Layer& layer : art.layers) {
    validate_layer(layer, art);
    placements += layer.placements.size();
  }
  require_at_most(placements, max_placements, "placed tiles");
}

}  // namespace rb::art
