#include "game/art/bundle.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "engine/core/compress.h"
#include "engine/core/error.h"

namespace rb::art {
namespace {

constexpr std::string_view bundle_magic = "RBAR";
constexpr std::uint32_t bundle_format = 1;
constexpr std::size_t max_unpacked_bytes =
    max_pixels * sizeof(Rgba) + max_placements * sizeof(Placement) + max_sprites * 64;

/// A large picture is stored as each pixel's difference from the one before, which packs better
/// when it has gradients. Small tiles repeat one another, and pack better as they are.
bool stored_as_differences(const Picture& picture) { return picture.rgba.size() > 65'536; }

void put_point(ByteWriter& out, Vec2 point) { out.put(point.x, point.y); }
Vec2 get_point(ByteReader& in) { return {in.get<float>(), in.get<float>()}; }

Rgba get_colour(ByteReader& in) {
  Rgba colour{};
  std::ranges::copy(in.get_bytes(colour.size()), colour.begin());
  return colour;
}

void put_picture(ByteWriter& out, Picture picture) {
  out.put(std::uint16_t(picture.width), std::uint16_t(picture.height));
  Bytes& bytes = picture.rgba;
  if (stored_as_differences(picture)) {
    for (std::size_t i = bytes.size(); i-- > sizeof(Rgba);) bytes[i] -= bytes[i - sizeof(Rgba)];
  }
  out.put_bytes(bytes);
}

Picture get_picture(ByteReader& in) {
  Picture picture{in.get<std::uint16_t>(), in.get<std::uint16_t>(), {}};
  const ByteSpan stored = in.get_bytes(sizeof(Rgba) * picture.width * picture.height);
  Bytes& bytes = picture.rgba;
  bytes.assign(stored.begin(), stored.end());
  if (stored_as_differences(picture)) {
    for (std::size_t i = sizeof(Rgba); i < bytes.size(); ++i) bytes[i] += bytes[i - sizeof(Rgba)];
  }
  return picture;
}

/// Each placement is stored as a step from the one before, so that a row of tiles repeats.
void put_layer(ByteWriter& out, const Layer& layer) {
  out.put(layer.depth);
  out.put_bytes(layer.tint);
  for (const Vec2 point : {layer.offset, layer.parallax, layer.repeat}) put_point(out, point);
  out.put(std::uint32_t(layer.placements.size()));
  Placement before;
  for (const Placement& placement : layer.placements) {
    out.put(placement.sprite, placement.x - before.x, placement.y - before.y);
    before = placement;
  }
}

Layer get_layer(ByteReader& in, std::size_t& placements_left) {
  Layer layer{in.get<Depth>(), get_colour(in), get_point(in), get_point(in), get_point(in), {}};
  layer.placements.resize(in.get_count(placements_left));
  placements_left -= layer.placements.size();
  // These are unsigned, so that a damaged step wraps instead of overflowing.
  std::uint32_t x = 0;
  std::uint32_t y = 0;
  for (Placement& placement : layer.placements) {
    placement.sprite = in.get<std::uint32_t>();
    x += in.get<std::uint32_t>();
    y += in.get<std::uint32_t>();
    placement.x = std::int32_t(x);
    placement.y = std::int32_t(y);
  }
  return layer;
}

MapArt get_art(ByteReader& in) {
  MapArt art;
  art.skin = in.get<bool>();
  if (in.get<bool>()) art.background = get_colour(in);
  art.pixels_per_tile = in.get<float>();
  art.parallax_origin = get_point(in);
  art.pictures.resize(in.get_count(max_sprites));
  for (Picture& picture : art.pictures) picture = get_picture(in);
  art.animations.resize(in.get_count(max_sprites));
  std::size_t steps_left = max_sprites;
  for (Animation& animation : art.animations) {
    animation.resize(in.get_count(steps_left));
    steps_left -= animation.size();
    for (AnimationStep& step : animation) step = {in.get<std::uint32_t>(), in.get<std::uint32_t>()};
  }
  art.sprites.resize(in.get_count(max_sprites));
  for (Sprite& sprite : art.sprites) {
    sprite.animation = in.get<std::uint32_t>();
    for (Vec2& corner : sprite.corners) corner = get_point(in);
  }
  art.layers.resize(in.get_count(max_layers));
  std::size_t placements_left = max_placements;
  for (Layer& layer : art.layers) layer = get_layer(in, placements_left);
  return art;
}

void require_bundle_size(std::size_t bytes) {
  if (bytes <= max_bundle_bytes) return;
  throw Error(fmt::format("the art packs to {:.1f} MiB, past the limit of {} MiB",
                          double(bytes) / (1 << 20), max_bundle_bytes >> 20));
}

}  // namespace

Bytes encode_bundle(const MapArt& art) {
  ByteWriter out;
  out.put(art.skin, art.background.has_value());
  if (art.background) out.put_bytes(*art.background);
  out.put(art.pixels_per_tile);
  put_point(out, art.parallax_origin);
  out.put(std::uint32_t(art.pictures.size()));
  for (const Picture& picture : art.pictures) put_picture(out, picture);
  out.put(std::uint32_t(art.animations.size()));
  for (const Animation& animation : art.animations) {
    out.put(std::uint32_t(animation.size()));
    for (const AnimationStep& step : animation) out.put(step.picture, step.milliseconds);
  }
  out.put(std::uint32_t(art.sprites.size()));
  for (const Sprite& sprite : art.sprites) {
    out.put(sprite.animation);
    for (const Vec2 corner : sprite.corners) put_point(out, corner);
  }
  out.put(std::uint32_t(art.layers.size()));
  for (const Layer& layer : art.layers) put_layer(out, layer);

  constexpr int compression_level = 6;
  ByteWriter bundle;
  bundle.put_bytes(as_bytes(bundle_magic));
  bundle.put(bundle_format);
  bundle.put_bytes(compress(out.bytes(), compression_level));
  require_bundle_size(bundle.bytes().size());
  return bundle.bytes();
}

MapArt decode_bundle(ByteSpan bundle) {
  require_bundle_size(bundle.size());
  ByteReader head(bundle);
  if (as_text(head.get_bytes(bundle_magic.size())) != bundle_magic)
    throw Error("it is not a map's art");
  if (const auto format = head.get<std::uint32_t>(); format != bundle_format)
    throw Error(fmt::format("the art is in format {}, which this version cannot read", format));
  const Bytes content = decompress(head.get_bytes(head.remaining()), max_unpacked_bytes);
  ByteReader in(content);
  MapArt art = get_art(in);
  if (in.remaining() > 0) throw Error("the art has bytes after its end");
  validate(art);
  return art;
}

}  // namespace rb::art
