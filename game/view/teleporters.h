// Draws teleporters and their exits, and notices the players who go through them.
#pragma once

#include "game/view/map_objects.h"

namespace rb::view {

/// What a teleporter shares with its exit. The symbol serves those who cannot tell the colours
/// apart.
struct TeleporterMark {
  Colour colour;
  Art symbol = Art::disc;
  friend bool operator==(const TeleporterMark&, const TeleporterMark&) = default;
};

/// By teleporter. Those with one exit share a mark, and so do two that lead to each other.
std::vector<TeleporterMark> teleporter_marks(const Map& map);

void draw_teleporters(std::span<const TeleporterMark> marks, const FrameContext& frame,
                      WorldPainter& painter);

/// One end is empty when the viewer was not told of the player there.
struct Teleport {
  Seat seat = no_seat;
  std::size_t teleporter = 0;
  std::optional<Vec2> from;
  std::optional<Vec2> to;
};

/// A frame may skip the tick of a teleport, so they are found from where the players are drawn.
class TeleportDetector {
 public:
  /// Call it once a frame. Returns the teleports since the frame before.
  std::vector<Teleport> update(const Scene& scene);

 private:
  struct Sighting {
    bool alive = false;
    std::uint8_t life = 0;
    std::optional<Vec2> position;
  };
  std::array<Sighting, max_seats> last_{};
  Tick tick_ = 0;
};

}  // namespace rb::view
