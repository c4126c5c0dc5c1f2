// What a mapper painted, as plain data: the same however the file was saved.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/geometry.h"
#include "engine/core/tick.h"
#include "game/map/mover_path.h"

namespace rb {

inline constexpr int max_map_side = 1024;
inline constexpr int max_switches = 64;
inline constexpr int max_checkpoints = 64;
/// For each other kind of object.
inline constexpr int max_objects = 1024;
/// For one mover's path or one hazard's outline, and for all of a map's together.
inline constexpr int max_corners = 256;
inline constexpr int max_map_corners = 16'384;
inline constexpr float max_pad_height = 200;
inline constexpr float max_pad_push = 60;
/// In tiles a second.
inline constexpr float max_mover_speed = 45;

/// A slope is named after the corner of its tile that is solid.
enum class Tile : std::uint8_t {
  empty,
  solid,
  nohook,
  ice,
  platform,
  ladder,
  lava,
  slope_bottom_right,  ///< Unflipped: a floor that rises to the right.
  slope_bottom_left,
  slope_top_right,
  slope_top_left,
};

constexpr bool is_slope(Tile tile) { return tile >= Tile::slope_bottom_right; }
/// Whether the tile is ground from edge to edge.
constexpr bool is_block(Tile tile) { return tile >= Tile::solid && tile <= Tile::ice; }

enum class Team : std::uint8_t { none, red, blue };

enum class PickupKind : std::uint8_t { health, armor, powerup, shotgun, rocket, grenade, railgun };

struct Spawn {
  Vec2 position;
  Team team = Team::none;
  friend bool operator==(const Spawn&, const Spawn&) = default;
};

struct Pickup {
  Vec2 position;
  PickupKind kind = PickupKind::health;
  friend bool operator==(const Pickup&, const Pickup&) = default;
};

struct FlagBase {
  Vec2 position;
  Team team = Team::red;
  friend bool operator==(const FlagBase&, const FlagBase&) = default;
};

/// Something that repeats.
struct Cycle {
  int period = 1;  ///< In ticks, at least 1.
  int phase = 0;   ///< Ticks into the period at tick 0.
  constexpr int at(Tick tick) const {
    const int into = int((tick + phase) % period);
    return into < 0 ? into + period : into;
  }
  friend bool operator==(const Cycle&, const Cycle&) = default;
};

struct JumpPad {
  Box box;
  float height = 0;
  float push = 0;  ///< Sideways, in tiles a second.
  friend bool operator==(const JumpPad&, const JumpPad&) = default;
};

/// Once in each period, at an even speed, it goes from `box` to `box` moved by `travel` and back,
/// or follows its `path`. The functions in machinery.h serve both kinds.
struct Mover {
  Box box;
  Vec2 travel;  ///< Zero when there is a path.
  Cycle cycle;
  MoverPath path;
  friend bool operator==(const Mover&, const Mover&) = default;
};

struct Door {
  Box box;
  int open_ticks = 0;
  Cycle cycle;            ///< Unused by a door with a switch.
  int switch_index = -1;  ///< Into Map::switches; -1 for a timed door.
  friend bool operator==(const Door&, const Door&) = default;
};

/// Switch objects that share a name are one switch with several boxes.
struct Switch {
  std::vector<Box> boxes;
  friend bool operator==(const Switch&, const Switch&) = default;
};

/// Kills for the first `on_ticks` of each period; always, if that is the whole period.
struct Hazard {
  Box box;
  int on_ticks = 0;
  Cycle cycle;
  /// Empty when all of `box` kills. Otherwise only the part inside this convex polygon does, such
  /// as a rotated rectangle. Its corners go clockwise as seen on the screen.
  std::vector<Vec2> outline;
  friend bool operator==(const Hazard&, const Hazard&) = default;
};

/// Sends a body that enters `box` to `exit`, with its velocity. A body that arrives inside a
/// teleporter must leave it before it is sent on.
struct Teleporter {
  Box box;
  Vec2 exit;
  friend bool operator==(const Teleporter&, const Teleporter&) = default;
};

/// Advice that a racer reads while inside `box`. In its text, a button's name in braces, such as
/// `{jump}`, stands for the player's own key. It is shown and not played.
struct Hint {
  Box box;
  std::string text;
  friend bool operator==(const Hint&, const Hint&) = default;
};

/// Positions are in tiles from the top left, and are the middle of a body's feet.
struct Map {
  std::string title;
  std::string author;
  std::string theme;
  int width = 0;
  int height = 0;
  std::vector<Tile> tiles;    ///< Row by row.
  std::vector<Spawn> spawns;  ///< `start` is among them.
  std::vector<Pickup> pickups;
  std::vector<FlagBase> flags;
  std::vector<JumpPad> jump_pads;
  std::vector<Mover> movers;
  std::vector<Door> doors;
  std::vector<Switch> switches;
  std::vector<Hazard> hazards;
  std::vector<Teleporter> teleporters;
  std::optional<Vec2> start;
  std::optional<Vec2> goal;
  /// In the order in which a racer passes them. Only a map with a start and a goal has these two.
  std::vector<Box> checkpoints;
  std::vector<Hint> hints;

  /// Empty outside the map.
  Tile tile(int x, int y) const {
    const bool inside = x >= 0 && y >= 0 && x < width && y < height;
    return inside ? tiles[std::size_t(y) * width + x] : Tile::empty;
  }
  friend bool operator==(const Map&, const Map&) = default;
};

}  // namespace rb
