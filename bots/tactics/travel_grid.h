// For each tile of a map, what a body there could move by: a floor, a ladder, or a hold for its
// hook. A TravelField turns this into estimates of travel time.
#pragma once

#include <span>
#include <vector>

#include "bots/nav/graph.h"

namespace rb::tactics {

/// A body is in the cell that holds its feet. These are the bits of a cell.
namespace cell {
inline constexpr std::uint16_t open = 1 << 0;        ///< A body fits there.
inline constexpr std::uint16_t near_floor = 1 << 1;  ///< Within a jump of a floor.
inline constexpr std::uint16_t under_hold = 1 << 2;  ///< The hook can catch something above.
inline constexpr std::uint16_t climbable = 1 << 3;   ///< By a ladder, a jump pad or wall jumps.
inline constexpr std::uint16_t in_leap = 1 << 4;  ///< A short way sideways from one of those three.
inline constexpr std::uint16_t over_death = 1 << 5;  ///< Straight down is lava or the pit.
inline constexpr std::uint16_t timed = 1 << 6;       ///< A door or hazard sometimes bars it.
inline constexpr std::uint16_t over_platform = 1 << 7;
inline constexpr std::uint16_t link_end = 1 << 8;  ///< Some Link leads there.
/// Lava is a short fall below, or a place over the pit that is out of reach of every floor and
/// hold.
inline constexpr std::uint16_t near_death = 1 << 9;
inline constexpr std::uint16_t on_platform = 1 << 10;  ///< The tile below is a platform.
inline constexpr std::uint16_t near_hazard = 1 << 11;  ///< Within a few tiles of one's box.
}  // namespace cell

/// The grid only estimates: a bot tests every move by simulation before it makes it. The graph's
/// own moves are added as links, which covers whatever the grid knows nothing of, such as
/// teleporters and moves learned from players.
class TravelGrid {
 public:
  struct Cell {
    int x = 0;
    int y = 0;

    friend auto operator<=>(const Cell&, const Cell&) = default;
  };
  struct Link {
    Cell to;
    Cell from;
    int ticks = 0;
  };

  TravelGrid(const Terrain& terrain, const nav::Graph& graph);

  int width() const { return width_; }
  int height() const { return height_; }
  static Cell cell_at(Vec2 feet) { return {int(feet.x), int(feet.y + 0.98F) - 1}; }
  /// Zero outside the map.
  std::uint16_t bits(Cell at) const {
    const bool inside = unsigned(at.x) < unsigned(width_) && unsigned(at.y) < unsigned(height_);
    return inside ? cells_[index(at.x, at.y)] : 0;
  }
  bool is(std::uint16_t any, Vec2 feet) const { return (bits(cell_at(feet)) & any) != 0; }
  std::span<const Link> links_to(Cell to) const;

  /// Roughly where feet get to by `motion`, sliding along whatever is in the way.
  Vec2 slide(Vec2 feet, Vec2 motion) const;

 private:
  std::size_t index(int x, int y) const { return std::size_t(y) * width_ + x; }
  void mark(const Box& area, std::uint16_t set, std::uint16_t clear = 0);
  void mark_floors(const Map& map);
  void mark_holds(const Map& map, int run, int rise);
  void mark_shafts(const Map& map);
  void mark_machinery(const Map& map);
  void mark_leaps();
  void mark_near_death(const Map& map);
  void add_links(const nav::Graph& graph);

  int width_;
  int height_;
  std::vector<std::uint16_t> cells_;
  std::vector<Link> links_;  ///< Sorted by `to`.
};

}  // namespace rb::tactics
