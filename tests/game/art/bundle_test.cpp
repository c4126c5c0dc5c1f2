#include "game/art/bundle.h"

#include <gmock/gmock.h>

#include <cmath>

#include "engine/core/error.h"
#include "game/art/load.h"

namespace rb::art {
namespace {

MapArt smallest_art() {
  return {.pictures = {{1, 1, {1, 2, 3, 4}}},
          .animations = {{{0, 0}}},
          .sprites = {{0, {{{0, 0}, {1, 0}, {0, 1}}}}},
          .layers = {{.placements = {{0, -3, 4}}}}};
}

TEST(Bundle, GivesBackEqualArt) {
  const LoadedArt wreck = load_art(load_map("wreck"));
  EXPECT_TRUE(decode_bundle(wreck.bundle) == *wreck.art);
  MapArt art = smallest_art();
  art.skin = false;
  art.background = Rgba{9, 8, 7, 255};
  EXPECT_TRUE(decode_bundle(encode_bundle(art)) == art);
}

TEST(Bundle, IsRefusedWhenCutShortOrTooLong) {
  Bytes bundle = encode_bundle(smallest_art());
  for (std::size_t size = 0; size < bundle.size(); ++size)
    EXPECT_THROW(decode_bundle(ByteSpan(bundle).first(size)), Error);
  bundle.resize(max_bundle_bytes + 1);
  EXPECT_THROW(decode_bundle(bundle), Error);
}

TEST(Bundle, IsRefusedWhenItCouldNotBeDrawnSafely) {
  using Damage = void (*)(MapArt&);
  for (const Damage damage : std::initializer_list<Damage>{
           [](MapArt& art) { art.pixels_per_tile = 0; }, [](MapArt& art) { art.pictures[0] = {}; },
           [](MapArt& art) { art.animations[0].clear(); },
           [](MapArt& art) { art.animations[0][0].picture = 1; },
           [](MapArt& art) { art.sprites[0].animation = 1; },
           [](MapArt& art) { art.sprites[0].corners[2].y = NAN; },
           [](MapArt& art) { art.layers[0].depth = Depth(3); },
           [](MapArt& art) { art.layers[0].repeat.x = -1; },
           [](MapArt& art) { art.layers[0].parallax.y = INFINITY; },
           [](MapArt& art) { art.layers[0].placements[0].sprite = 1; },
           [](MapArt& art) { art.layers[0].placements[0].x = 1 << 30; },
           [](MapArt& art) { art.layers.resize(max_layers + 1); }}) {
    MapArt art = smallest_art();
    damage(art);
    EXPECT_THROW(decode_bundle(encode_bundle(art)), Error);
  }
}

}  // namespace
}  // namespace rb::art
