// A mapper's own art, as plain data: pictures, and where they are drawn. It is never played.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/bytes.h"
#include "engine/core/geometry.h"

namespace rb::art {

inline constexpr int max_picture_side = 8192;
/// In one picture file, and in all that a map uses of its pictures.
inline constexpr std::size_t max_pixels = std::size_t{4096} * 4096;
inline constexpr std::size_t max_layers = 256;
/// For each of pictures, animations, their steps and sprites.
inline constexpr std::size_t max_sprites = 65'536;
inline constexpr std::size_t max_placements = std::size_t{1} << 21;
inline constexpr std::uint32_t max_step_milliseconds = 3'600'000;
/// No position or length is greater, in tiles.
inline constexpr int max_distance = 1 << 16;
inline constexpr float max_parallax = 64;
/// The shortest distance at which a layer repeats, in tiles.
inline constexpr float min_repeat = 1.0F / 4096;

/// Red, green, blue and straight alpha.
using Rgba = std::array<std::uint8_t, 4>;

struct Picture {
  int width = 0;
  int height = 0;
  Bytes rgba;  ///< Four bytes a pixel, row by row.
  friend bool operator==(const Picture&, const Picture&) = default;
};

struct AnimationStep {
  std::uint32_t picture = 0;
  std::uint32_t milliseconds = 0;
  friend bool operator==(const AnimationStep&, const AnimationStep&) = default;
};
/// A still picture has one step. As in Tiled, a step of no duration stops the animation there.
using Animation = std::vector<AnimationStep>;

/// An animation with its size, flips and rotation.
struct Sprite {
  std::uint32_t animation = 0;
  /// Where the picture's top left, top right and bottom left go, in tiles from its placement.
  std::array<Vec2, 3> corners;

  /// Where a point of the picture goes, given in shares of its width and height.
  Vec2 point(Vec2 share) const {
    return corners[0] + (corners[1] - corners[0]) * share.x + (corners[2] - corners[0]) * share.y;
  }
  friend bool operator==(const Sprite&, const Sprite&) = default;
};

struct Placement {
  std::uint32_t sprite = 0;
  std::int32_t x = 0;  ///< In tiles from the layer's offset.
  std::int32_t y = 0;
  friend bool operator==(const Placement&, const Placement&) = default;
};

enum class Depth : std::uint8_t { behind_ground, behind_players, in_front };

struct Layer {
  Depth depth = Depth::behind_ground;
  Rgba tint{255, 255, 255, 255};  ///< Its alpha includes the layer's opacity.
  Vec2 offset;                    ///< In tiles from the map's top left.
  Vec2 parallax{1, 1};
  Vec2 repeat;  ///< It is drawn again after this many tiles; 0 on an axis where it is not.
  std::vector<Placement> placements;  ///< From the back to the front.
  friend bool operator==(const Layer&, const Layer&) = default;
};

struct MapArt {
  bool skin = true;                ///< Whether the theme draws the tiles.
  std::optional<Rgba> background;  ///< It replaces the theme's backdrop.
  float pixels_per_tile = 16;      ///< Of the grid that the art was drawn for.
  Vec2 parallax_origin;            ///< With the camera's centre here, parallax shifts nothing.
  std::vector<Picture> pictures;
  std::vector<Animation> animations;
  std::vector<Sprite> sprites;
  std::vector<Layer> layers;  ///< From the back to the front, within each depth.
  friend bool operator==(const MapArt&, const MapArt&) = default;
};

/// The picture that the animation shows at that time.
std::uint32_t picture_at(const Animation& animation, double seconds);
/// Where the layer's placements count from, when the camera's centre is at `camera`.
Vec2 layer_position(const MapArt& art, const Layer& layer, Vec2 camera);

/// Throws Error unless the art is within the limits above, and every index in it is valid.
void validate(const MapArt& art);

}  // namespace rb::art
