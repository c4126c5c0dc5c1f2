// What stands on the ground and hangs from it: props, platforms and ladders.
#pragma once

#include <vector>

#include "game/view/ground/image_chunk.h"
#include "game/view/ground/outline.h"
#include "game/view/theme.h"

namespace rb::view {

struct PropSpot {
  int prop = 0;  ///< Into Theme::props.
  Vec2 position;
  bool mirrored = false;

  friend bool operator==(const PropSpot&, const PropSpot&) = default;
};

/// The props rooted in those tiles. They depend on the map alone, so every player sees the same,
/// and keep clear of lava, ladders, items and machinery.
std::vector<PropSpot> scatter_props(const Map& map, const Theme& theme, const TileRange& range);

void paint_ladders(const Map& map, const Theme& theme, ImageChunk& chunk);
void paint_platforms(const Map& map, const Theme& theme, ImageChunk& chunk);

}  // namespace rb::view
