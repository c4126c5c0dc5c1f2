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
constexpr float steel_border = 0.2F;
constexpr float shadow_width = 0.5F;
constexpr float pit_shadow_height = 2.5F;
/// No prop extends further than this from the tile that it stands on.
constexpr float max_prop_extent = 5;

constexpr Colour lava_light = rgb(0xFF7A26);
constexpr Colour steel_light = rgb(0xC3CEDF);
constexpr Colour steel_dark = rgb(0x566078);
constexpr Colour steel_deep = rgb(0x1B2030);
constexpr Colour ice_deep = rgb(0x2F7FCB);

/// How far down the cap extends at that x coordinate.
float hem_depth(const Cap& cap, float x) {
  const float wander = cap.hem == Cap::Hem::square ? 0 : noise({x * 0.9F, 7}) * 0.35F;
  const float place = x / cap.wavelength + wander;
  const float off_centre = std::abs(fract(place) * 2 - 1);
  const float size = random_at(int(std::floor(place)), 0).uniform(0.45F, 1);
  switch (cap.hem) {
    case Cap::Hem::round:
      return cap.depth + cap.swell * size * std::sqrt(1 - off_centre * off_centre);
    case Cap::Hem::teeth:
      return cap.depth + cap.swell * size * (1 - off_centre);
    case Cap::Hem::square:
      break;
  }
  return cap.depth + cap.swell * smoothstep(0.62F, 0.48F, off_centre);
}

Colour repeated(const Image& image, int x, int y) {
  // The offset keeps pixels that lie outside a small map positive.
  constexpr unsigned offset = 1U << 16;
  return to_colour(image.at(int((offset + x) % unsigned(image.width())),
                            int((offset + y) % unsigned(image.height()))));
}

/// How strongly nearby lava lights the sample, from 0 to 1.
float lava_glow(const DistanceSample& sample) {
  const float nearness = 1 - std::abs(sample.lava) / DistanceField::max_distance;
  return nearness * nearness;
}

}  // namespace

/// One pixel of ground, with what its shading depends on.
struct Skin::Texel {
  DistanceSample sample;
  int x = 0;  ///< In pixels from the map's corner.
  int y = 0;
  float hem = 0;
  float scale = 1;

  /// An antialiased `value < limit`: the share of the pixel for which it holds.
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

Colour Skin::rock(const Texel& texel) const {
  const DistanceSample& sample = texel.sample;
  Colour colour = blend(repeated(rock_, texel.x, texel.y), theme_.deep,
                        0.84F * smoothstep(0.25F, 2.1F, sample.depth));
  if (sample.depth > 1.1F) return colour;
  const float edge = texel.under(sample.depth, bevel);
  colour = blend(colour, theme_.rim,
                 edge * (0.2F + 0.4F * sample.facing) * smoothstep(-0.7F, -0.3F, sample.facing));
  colour =
      blend(colour, theme_.deep,
            texel.under(sample.depth, 0.28F) * smoothstep(-0.4F, -0.8F, sample.facing) * 0.45F);
  if (sample.below_floor > 1.1F) return colour;
  const Cap& cap = theme_.cap;
  const Colour top = blend(
      blend(cap.colour, cap.colour.shaded(0.78F), smoothstep(0.15F, 0.6F, sample.below_floor)),
      cap.light, texel.under(sample.below_floor, 0.15F));
  colour = blend(colour, ink, 0.45F * texel.under(sample.below_floor, texel.hem + 0.11F));
  return blend(colour, top, texel.under(sample.below_floor, texel.hem));
}

Colour Skin::steel(const Texel& texel) const {
  const DistanceSample& sample = texel.sample;
  const float border = texel.under(sample.nohook, steel_border);
  const float lit = sample.depth < 0.4F ? 0.55F + 0.45F * sample.facing : 0.1F;
  Colour colour = blend(repeated(steel_, texel.x, texel.y), steel_deep,
                        0.75F * smoothstep(0.4F, 2.4F, sample.depth));
  colour = blend(colour, ink, 0.6F * texel.under(sample.nohook, steel_border + 0.05F));
  return blend(colour, blend(steel_dark, steel_light, saturated(lit)), border);
}

Colour Skin::ice(const Texel& texel) const {
  const DistanceSample& sample = texel.sample;
  const Colour colour = blend(repeated(ice_, texel.x, texel.y), ice_deep,
                              0.7F * smoothstep(0.1F, 2.4F, sample.depth));
  return blend(colour, {},
               texel.under(sample.depth, bevel) * saturated(0.5F + 0.5F * sample.facing));
}

Colour Skin::ground(const Texel& texel) const {
  const DistanceSample& sample = texel.sample;
  const float inlay = std::max(sample.nohook, sample.ice);
  Colour colour = inlay < 0 ? rock(texel) : sample.nohook > sample.ice ? steel(texel) : ice(texel);
  if (sample.lava > -DistanceField::max_distance) {
    colour =
        blend(colour, lava_light, 0.5F * lava_glow(sample) * smoothstep(1.6F, 0, sample.depth));
  }
  if (sample.depth > 0.3F && inlay < -0.3F) return colour;
  const float outline =
      std::max(texel.under(sample.depth, ink_inside), texel.under(std::abs(inlay), ink_inside));
  colour = blend(colour, ink, outline);
  colour.a = texel.under(-sample.depth, ink_outside);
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
    const float pit_shadow =
        0.8F * smoothstep(-pit_shadow_height, 0.5F, start.y - float(map.height));
    for (int x = 0; x < image.width(); ++x) {
      const DistanceSample& sample = samples[x];
      if (sample.depth < 0 && sample.lava < 0) {
        const float shadow = saturated(1 + sample.depth / shadow_width);
        const float dark = std::max(0.3F * shadow * shadow, pit_shadow);
        if (dark > 0.004F) image.cover(x, y, ink.faded(dark));
        const float glow = 0.55F * lava_glow(sample);
        if (glow > 0.004F) image.cover(x, y, lava_light.faded(glow));
      }
      if (sample.depth > -ink_outside - 1 / scale_) {
        // Ground at the bottom of a pool of lava gets no cap.
        const auto lava_at = [&](float aside) {
          return map.tile(int(chunk.point(x, y).x + aside),
                          int(start.y - sample.below_floor - 0.4F)) == Tile::lava;
        };
        const bool under_lava =
            sample.below_floor < 1.1F && (lava_at(-0.6F) || lava_at(0.6F) || lava_at(0));
        const Colour colour =
            ground({sample, chunk.left + x, chunk.top + y, under_lava ? -1 : hems[x], scale_});
        if (colour.a > 0) image.cover(x, y, colour);
      }
    }
  }
}

void Skin::paint_props(const Map& map, bool buried, ImageChunk& chunk) const {
  const TileRange range = tiles_under(chunk.area().grown(max_prop_extent));
  for (const PlacedProp& placed : scatter_props(map, theme_, range)) {
    const Prop& prop = theme_.props[placed.prop];
    if ((prop.place == PropPlace::buried) != buried) continue;
    const Box& view = prop.drawing.view;
    const Vec2 offset{placed.mirrored ? -view.max.x : view.min.x, view.min.y};
    const Vec2 corner = (placed.position + offset / units_per_tile) * scale_;
    chunk.image.paste(props_[placed.prop], int(std::lround(corner.x)) - chunk.left,
                      int(std::lround(corner.y)) - chunk.top, placed.mirrored);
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
