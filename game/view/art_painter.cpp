#include "game/view/art_painter.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "engine/platform/image.h"
#include "game/movement/view_range.h"

namespace rb::view {
namespace {

using platform::Image;
using platform::Pixel;

constexpr int piece_pixels = 510;
constexpr int pixels_per_texture = 1 << 21;
constexpr std::size_t run_length = 64;
/// Art for a grid this coarse is pixel art, which is enlarged without smoothing.
constexpr float finest_pixel_art = 32;
/// Bounds the search for what is on screen, as `max_art_quads` bounds the drawing.
constexpr int max_culling_tests = 1'000'000;
constexpr float straight_within = 1e-4F;

/// SDL's software renderer draws a rectangle as a plain copy, which loses a quarter turn. So a
/// turned sprite is drawn upright, from a transposed copy of its picture.
bool is_turned(const art::Sprite& sprite) {
  return std::abs(sprite.corners[1].x - sprite.corners[0].x) < straight_within;
}
std::size_t slot_of(std::size_t index, bool turned) { return 2 * index + std::size_t(turned); }

/// By `slot_of` each picture.
std::vector<bool> slots_in_use(const art::MapArt& art) {
  std::vector<bool> animations(2 * art.animations.size());
  for (const art::Sprite& sprite : art.sprites)
    animations[slot_of(sprite.animation, is_turned(sprite))] = true;
  std::vector<bool> pictures(2 * art.pictures.size());
  for (std::size_t slot = 0; slot < animations.size(); ++slot) {
    if (!animations[slot]) continue;
    for (const art::AnimationStep& step : art.animations[slot / 2])
      pictures[slot_of(step.picture, slot % 2 == 1)] = true;
  }
  return pictures;
}

Image transposed(const Image& image) {
  Image result(image.height(), image.width());
  for (int y = 0; y < result.height(); ++y) {
    for (int x = 0; x < result.width(); ++x) result.at(x, y) = image.at(y, x);
  }
  return result;
}

Image image_of(const art::Picture& picture) {
  Image image(picture.width, picture.height);
  std::memcpy(static_cast<void*>(image.pixels().data()), picture.rgba.data(), picture.rgba.size());
  return image;
}

Pixel nearest_pixel(const Image& image, int x, int y) {
  return image.at(std::clamp(x, 0, image.width() - 1), std::clamp(y, 0, image.height() - 1));
}

/// The mean of a square of pixels, in which clear ones lend no colour.
Pixel mean_pixel(const Image& image, int left, int top, int side) {
  std::array<int, 4> sum{};
  for (int y = top; y < top + side; ++y) {
    for (int x = left; x < left + side; ++x) {
      const Pixel p = nearest_pixel(image, x, y);
      sum = {sum[0] + p.r * p.a, sum[1] + p.g * p.a, sum[2] + p.b * p.a, sum[3] + p.a};
    }
  }
  if (sum[3] == 0) return {};
  return {std::uint8_t(sum[0] / sum[3]), std::uint8_t(sum[1] / sum[3]),
          std::uint8_t(sum[2] / sum[3]), std::uint8_t(sum[3] / (side * side))};
}

Image half_size(const Image& image) {
  Image half((image.width() + 1) / 2, (image.height() + 1) / 2);
  for (int y = 0; y < half.height(); ++y) {
    for (int x = 0; x < half.width(); ++x) half.at(x, y) = mean_pixel(image, 2 * x, 2 * y, 2);
  }
  return half;
}

/// A part of the image with a border of one pixel, so that filtering leaves no seam between tiles.
/// For smooth sampling, clear pixels take their neighbours' colour, or edges would turn dark.
Image bordered_piece(const Image& image, int left, int top, platform::Sampling sampling) {
  Image piece(std::min(piece_pixels, image.width() - left) + 2,
              std::min(piece_pixels, image.height() - top) + 2);
  for (int y = 0; y < piece.height(); ++y) {
    for (int x = 0; x < piece.width(); ++x) {
      Pixel& pixel = piece.at(x, y);
      pixel = nearest_pixel(image, left + x - 1, top + y - 1);
      if (pixel.a != 0 || sampling == platform::Sampling::exact) continue;
      pixel = mean_pixel(image, left + x - 2, top + y - 2, 3);
      pixel.a = 0;
    }
  }
  return piece;
}

Box bounds_of(const art::Sprite& sprite) {
  const Vec2 last = sprite.point({1, 1});
  Box box{last, last};
  for (const Vec2 corner : sprite.corners) box = enclosing(box, {corner, corner});
  return box;
}

Vec2 cell_of(const art::Placement& placement) { return {float(placement.x), float(placement.y)}; }
Vec2 whole_pixel(Vec2 pixel) { return {std::floor(pixel.x + 0.5F), std::floor(pixel.y + 0.5F)}; }

/// The first and the last copy of a repeating span that can be in view.
std::pair<int, int> copies_in_view(float repeat, float from, float to, float view_from,
                                   float view_to) {
  if (repeat == 0) return {0, 0};
  const auto copy = [&](float tiles) { return int(std::clamp(tiles / repeat, -1e9F, 1e9F)); };
  return {copy(view_from - to) - 1, copy(view_to - from) + 1};
}

}  // namespace

/// One call of `draw`, with what it may still spend.
struct ArtPainter::Pass {
  platform::SpriteBatch& batch;
  Vec2 corner;
  double time = 0;
  float pixels_left = 0;
  int quads_left = max_art_quads;
  int tests_left = max_culling_tests;
  Vec2 origin{};  ///< The pixel on screen from which the layer's placements count.
  Pixel tint{};

  bool spent() const { return pixels_left <= 0 || quads_left <= 0 || tests_left <= 0; }
};

ArtPainter::ArtPainter(SDL_Renderer* renderer, std::shared_ptr<const art::MapArt> map_art,
                       Vec2 screen, float scale)
    : art_(std::move(map_art)), screen_(screen), scale_(scale) {
  load_pictures(renderer);
  for (const art::Layer& layer : art_->layers) {
    LayerBounds& bounds = bounds_.emplace_back();
    for (std::size_t i = 0; i < layer.placements.size(); ++i) {
      const art::Placement& placement = layer.placements[i];
      const Box box = bounds_of(art_->sprites[placement.sprite]).moved(cell_of(placement));
      if (i % run_length == 0) bounds.runs.push_back(box);
      bounds.runs.back() = enclosing(bounds.runs.back(), box);
      bounds.whole = i == 0 ? box : enclosing(bounds.whole, box);
    }
  }
}

void ArtPainter::load_pictures(SDL_Renderer* renderer) {
  const float magnification = scale_ / art_->pixels_per_tile;
  const auto sampling = magnification >= 1 && art_->pixels_per_tile <= finest_pixel_art
                            ? platform::Sampling::exact
                            : platform::Sampling::smooth;
  const int halvings = std::max(int(-std::log2(magnification)), 0);
  std::vector<Image> images;
  std::vector<std::pair<std::size_t, Box>> owners;
  int pixels = 0;
  const auto make_texture = [&] {
    platform::TextureAtlas atlas = platform::pack(renderer, images, sampling);
    const Vec2 border{1 / atlas.texture.size().x, 1 / atlas.texture.size().y};
    for (std::size_t i = 0; i < images.size(); ++i) {
      platform::Sprite sprite = atlas.sprites[i];
      // SDL's software renderer rounds these down to whole pixels, so they err on the high side.
      sprite.uv = {sprite.uv.min + border * 1.004F, sprite.uv.max - border * 0.992F};
      pieces_[owners[i].first].push_back({owners[i].second, sprite});
    }
    textures_.push_back(std::move(atlas.texture));
    images.clear();
    owners.clear();
    pixels = 0;
  };
  const std::vector<bool> in_use = slots_in_use(*art_);
  pieces_.resize(in_use.size());
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    if (!in_use[index]) continue;
    Image image = image_of(art_->pictures[index / 2]);
    for (int i = 0; i < halvings; ++i) image = half_size(image);
    if (index % 2 == 1) image = transposed(image);
    const auto share = [&](int x, int y) {
      return Vec2{std::min(float(x) / float(image.width()), 1.0F),
                  std::min(float(y) / float(image.height()), 1.0F)};
    };
    for (int top = 0; top < image.height(); top += piece_pixels) {
      for (int left = 0; left < image.width(); left += piece_pixels) {
        Image piece = bordered_piece(image, left, top, sampling);
        if (std::ranges::all_of(piece.pixels(), [](Pixel pixel) { return pixel.a == 0; })) continue;
        pixels += (piece.width() + 2) * (piece.height() + 2);
        images.push_back(std::move(piece));
        owners.emplace_back(index,
                            Box{share(left, top), share(left + piece_pixels, top + piece_pixels)});
        if (pixels >= pixels_per_texture) make_texture();
      }
    }
  }
  if (!images.empty()) make_texture();
}

bool ArtPainter::has(art::Depth depth) const {
  return std::ranges::count(art_->layers, depth, &art::Layer::depth) > 0;
}

void ArtPainter::draw_sprite(art::Sprite sprite, Vec2 position, Pass& pass) const {
  const bool turned = is_turned(sprite);
  if (turned) std::swap(sprite.corners[1], sprite.corners[2]);
  const bool upright = std::abs(sprite.corners[1].y - sprite.corners[0].y) < straight_within;
  const art::Animation& animation = art_->animations[sprite.animation];
  pass.tests_left -= int(animation.size());
  for (const Piece& piece : pieces_[slot_of(art::picture_at(animation, pass.time), turned)]) {
    // Upright sprites end on whole pixels, so that neighbours neither overlap nor leave a gap.
    const auto vertex = [&](bool right, bool bottom) {
      const auto corner_of = [&](const Box& box) {
        return Vec2{right ? box.max.x : box.min.x, bottom ? box.max.y : box.min.y};
      };
      const Vec2 pixel = (position + sprite.point(corner_of(piece.share))) * scale_;
      return platform::Vertex{pass.origin + (upright ? whole_pixel(pixel) : pixel), pass.tint,
                              corner_of(piece.sprite.uv)};
    };
    const platform::Quad quad{vertex(false, false), vertex(true, false), vertex(true, true),
                              vertex(false, true)};
    Box box{quad[0].position, quad[0].position};
    for (const platform::Vertex& corner : quad)
      box = enclosing(box, {corner.position, corner.position});
    const Box screen{{}, screen_};
    const Vec2 visible = screen.nearest(box.max) - screen.nearest(box.min);
    --pass.tests_left;
    if (visible.x * visible.y <= 0) continue;
    pass.pixels_left -= visible.x * visible.y;
    --pass.quads_left;
    pass.batch.add(piece.sprite.texture, platform::Blend::normal, quad);
  }
}

void ArtPainter::draw_layer(std::size_t index, Pass& pass) const {
  const art::Layer& layer = art_->layers[index];
  const LayerBounds& bounds = bounds_[index];
  const Vec2 position = art::layer_position(*art_, layer, (pass.corner + screen_ / 2) / scale_);
  pass.origin = whole_pixel(position * scale_) - pass.corner;
  pass.tint = {layer.tint[0], layer.tint[1], layer.tint[2], layer.tint[3]};
  const Box view{-pass.origin / scale_, (screen_ - pass.origin) / scale_};
  const Box& whole = bounds.whole;
  const auto [left, right] =
      copies_in_view(layer.repeat.x, whole.min.x, whole.max.x, view.min.x, view.max.x);
  const auto [top, bottom] =
      copies_in_view(layer.repeat.y, whole.min.y, whole.max.y, view.min.y, view.max.y);
  for (int row = top; row <= bottom && !pass.spent(); ++row) {
    for (int column = left; column <= right && !pass.spent(); ++column) {
      const Vec2 shift{layer.repeat.x * float(column), layer.repeat.y * float(row)};
      pass.tests_left -= 1 + int(bounds.runs.size());
      for (std::size_t run = 0; run < bounds.runs.size(); ++run) {
        if (!overlap(bounds.runs[run].moved(shift), view)) continue;
        const std::size_t end = std::min((run + 1) * run_length, layer.placements.size());
        for (std::size_t i = run * run_length; i < end && !pass.spent(); ++i) {
          const art::Sprite& sprite = art_->sprites[layer.placements[i].sprite];
          const Vec2 cell = cell_of(layer.placements[i]) + shift;
          --pass.tests_left;
          if (overlap(bounds_of(sprite).moved(cell), view)) draw_sprite(sprite, cell, pass);
        }
      }
    }
  }
}

void ArtPainter::draw(art::Depth depth, Vec2 corner, double time,
                      platform::SpriteBatch& batch) const {
  Pass pass{batch, corner, time, max_art_screens * screen_.x * screen_.y};
  for (std::size_t index = 0; index < art_->layers.size(); ++index) {
    if (art_->layers[index].depth == depth) draw_layer(index, pass);
  }
}

}  // namespace rb::view
