#include "game/view/ground/skin.h"

#include "game/view/ground/props.h"
#include "game/view/view_math.h"

namespace rb::view {
namespace {

using platform::Colour;
using platform::Image;
using platform::rgb;

// Depths, in tiles.
constexpr float ink_outside = 0.05F;
constexpr float ink_inside = 0.035F;
constexpr float bevel = 0.17F;
constexpr float steel_frame = 0.2F;
constexpr float shadow_reach = 0.5F;
constexpr float pit_gloom = 2.5F;
/// No prop reaches further from its root.
constexpr float prop_reach = 5;

constexpr Colour lava_light = rgb(0xFF7A26);
constexpr Colour steel_light = rgb(0xC3CEDF);
constexpr Colour steel_dark = rgb(0x566078);
constexpr Colour steel_deep = rgb(0x1B2030);
constexpr Colour ice_deep = rgb(0x2F7FCB);

/// How far the cap reaches down, at that place along the map.
float hem_depth(const Cap& cap, float x) {
  const float wander = cap.hem == Cap::Hem::square ? 0 : noise({x * 0.9F, 7}) * 0.35F;
  const float place = x / cap.wavelength + wander;
  const float off_centre = std::abs(fraction_of(place) * 2 - 1);
  const float size = random_at(int(std::floor(place)), 0).uniform(0.45F, 1);
  switch (cap.hem) {
    case Cap::Hem::round:
      return cap.depth + cap.swell * size * std::sqrt(1 - off_centre * off_centre);
    case Cap::Hem::teeth:
      return cap.depth + cap.swell * size * (1 - off_centre);
    case Cap::Hem::square:
      break;
  }
  return cap.depth + cap.swell * ramp(0.62F, 0.48F, off_centre);
}

Colour repeated(const Image& image, int x, int y) {
  // The offset keeps pixels that lie outside a small map positive.
  constexpr unsigned offset = 1U << 16;
  return to_colour(image.at(int((offset + x) % unsigned(image.width())),
                            int((offset + y) % unsigned(image.height()))));
}

/// From 0 to 1.
float lava_glow(const DistanceSample& sample) {
  const float nearness = 1 - std::abs(sample.lava) / DistanceField::reach;
  return nearness * nearness;
}

}  // namespace

struct Skin::Spot {
  DistanceSample sample;
  int x = 0;  ///< In pixels from the map's corner.
  int y = 0;
  float hem = 0;
  float scale = 1;

  /// How much of the pixel has `value` under `limit`.
  float under(float value, float limit) const { return saturated((limit - value) * scale + 0.5F); }
};

Skin::Skin(const Theme& theme, const Artwork& artwork, float scale)
    : theme_(theme),
      scale_(scale),
      rock_(rasterise(theme.ground, scale / units_per_tile)),
      steel_(rasterise(artwork.steel, scale / units_per_tile)),
      ice_(rasterise(artwork.ice, scale / units_per_tile)) {
  for (const Prop& prop : theme.props) {
    props_.push_back(rasterise(prop.drawing, scale / units_per_tile));
  }
}

Colour Skin::rock(const Spot& spot) const {
  const DistanceSample& sample = spot.sample;
  Colour colour =
      blend(repeated(rock_, spot.x, spot.y), theme_.deep, 0.84F * ramp(0.25F, 2.1F, sample.depth));
  if (sample.depth > 1.1F) return colour;
  const float edge = spot.under(sample.depth, bevel);
  colour = blend(colour, theme_.rim,
                 edge * (0.2F + 0.4F * sample.facing) * ramp(-0.7F, -0.3F, sample.facing));
  colour = blend(colour, theme_.deep,
                 spot.under(sample.depth, 0.28F) * ramp(-0.4F, -0.8F, sample.facing) * 0.45F);
  if (sample.below_floor > 1.1F) return colour;
  const Cap& cap = theme_.cap;
  const Colour top =
      blend(blend(cap.colour, cap.colour.shaded(0.78F), ramp(0.15F, 0.6F, sample.below_floor)),
            cap.light, spot.under(sample.below_floor, 0.15F));
  colour = blend(colour, ink, 0.45F * spot.under(sample.below_floor, spot.hem + 0.11F));
  return blend(colour, top, spot.under(sample.below_floor, spot.hem));
}

Colour Skin::steel(const Spot& spot) const {
  const DistanceSample& sample = spot.sample;
  const float frame = spot.under(sample.nohook, steel_frame);
  const float lit = sample.depth < 0.4F ? 0.55F + 0.45F * sample.facing : 0.1F;
  Colour colour =
      blend(repeated(steel_, spot.x, spot.y), steel_deep, 0.75F * ramp(0.4F, 2.4F, sample.depth));
  colour = blend(colour, ink, 0.6F * spot.under(sample.nohook, steel_frame + 0.05F));
  return blend(colour, blend(steel_dark, steel_light, saturated(lit)), frame);
}

Colour Skin::ice(const Spot& spot) const {
  const DistanceSample& sample = spot.sample;
  const Colour colour =
      blend(repeated(ice_, spot.x, spot.y), ice_deep, 0.7F * ramp(0.1F, 2.4F, sample.depth));
  return blend(colour, {},
               spot.under(sample.depth, bevel) * saturated(0.5F + 0.5F * sample.facing));
}

Colour Skin::ground(const Spot& spot) const {
  const DistanceSample& sample = spot.sample;
  const float inlay = std::max(sample.nohook, sample.ice);
  Colour colour = inlay < 0 ? rock(spot) : sample.nohook > sample.ice ? steel(spot) : ice(spot);
  if (sample.lava > -DistanceField::reach) {
    colour = blend(colour, lava_light, 0.5F * lava_glow(sample) * ramp(1.6F, 0, sample.depth));
  }
  if (sample.depth > 0.3F && inlay < -0.3F) return colour;
  const float outline =
      std::max(spot.under(sample.depth, ink_inside), spot.under(std::abs(inlay), ink_inside));
  colour = blend(colour, ink, outline);
  colour.a = spot.under(-sample.depth, ink_outside);
  return colour;
}

void Skin::paint_ground(const Map& map, ImageChunk& chunk) const {
  Image& image = chunk.image;
  const DistanceField distances(map, chunk.area(), theme_.roughness);
  std::vector<float> hems(image.width());
  for (int x = 0; x < image.width(); ++x) hems[x] = hem_depth(theme_.cap, chunk.point(x, 0).x);
  std::vector<DistanceSample> samples(image.width());
  for (int y = 0; y < image.height(); ++y) {
    const Vec2 start = chunk.point(0, y);
    distances.scan(start, 1 / scale_, samples);
    const float gloom = 0.8F * ramp(-pit_gloom, 0.5F, start.y - float(map.height));
    for (int x = 0; x < image.width(); ++x) {
      const DistanceSample& sample = samples[x];
      if (sample.depth < 0 && sample.lava < 0) {
        const float shadow = saturated(1 + sample.depth / shadow_reach);
        const float dark = std::max(0.3F * shadow * shadow, gloom);
        if (dark > 0.004F) image.cover(x, y, ink.faded(dark));
        const float glow = 0.55F * lava_glow(sample);
        if (glow > 0.004F) image.cover(x, y, lava_light.faded(glow));
      }
      if (sample.depth > -ink_outside - 1 / scale_) {
        // Nothing lies on the bed of a pool of lava.
        const auto lava_at = [&](float aside) {
          return map.tile(int(chunk.point(x, y).x + aside),
                          int(start.y - sample.below_floor - 0.4F)) == Tile::lava;
        };
        const bool drowned =
            sample.below_floor < 1.1F && (lava_at(-0.6F) || lava_at(0.6F) || lava_at(0));
        const Colour colour =
            ground({sample, chunk.left + x, chunk.top + y, drowned ? -1 : hems[x], scale_});
        if (colour.a > 0) image.cover(x, y, colour);
      }
    }
  }
}

void Skin::paint_props(const Map& map, bool buried, ImageChunk& chunk) const {
  const TileRange range = tiles_under(chunk.area().grown(prop_reach));
  for (const PropSpot& spot : scatter_props(map, theme_, range)) {
    const Prop& prop = theme_.props[spot.prop];
    if ((prop.place == PropPlace::buried) != buried) continue;
    const Box& view = prop.drawing.view;
    const Vec2 offset{spot.mirrored ? -view.max.x : view.min.x, view.min.y};
    const Vec2 corner = (spot.position + offset / units_per_tile) * scale_;
    chunk.image.paste(props_[spot.prop], int(std::lround(corner.x)) - chunk.left,
                      int(std::lround(corner.y)) - chunk.top, spot.mirrored);
  }
}

Image Skin::paint(const Map& map, int left, int top, int width, int height) const {
  ImageChunk chunk{Image(width, height), left, top, scale_};
  paint_props(map, false, chunk);
  paint_ladders(map, theme_, chunk);
  paint_platforms(map, theme_, chunk);
  paint_ground(map, chunk);
  paint_props(map, true, chunk);
  return std::move(chunk.image);
}

}  // namespace rb::view
