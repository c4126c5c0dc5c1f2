// What stands on the ground and hangs from it: props, platforms and ladders.
#pragma once

#include <vector>

#include "game/view/ground/image_chunk.h"
#include "game/view/ground/outline.h"
#include "game/view/theme.h"

namespace rb::view {

struct PlacedProp {
  int prop = 0;  ///< Into Theme::props.
  Vec2 position;
  bool mirrored = false;

  friend bool operator==(const PlacedProp&, const PlacedProp&) = default;
};

/// The props attached to those tiles. They depend only on the map, so every player sees the same
/// ones. They keep clear of lava, ladders, items and machinery.
std::vector<PlacedProp> scatter_props(const Map& map, const Theme& theme, const TileRange& range);

void paint_ladders(const Map& map, const Theme& theme, ImageChunk& chunk);
void paint_platforms(const Map& map, const Theme& theme, ImageChunk& chunk);

}  // namespace rb::view
