#include "game/map/inspect.h"

#include <fmt/core.h>

#include "game/map/class_names.h"
#include "game/map/course.h"
#include "game/map/machinery.h"

namespace rb {
namespace {

/// A point that is placed by eye may be this far into the floor.
constexpr float tolerance = 0.125F;
/// A little less than a body, which game/map cannot name.
constexpr Vec2 body_size{0.7F, 1.45F};

Tile tile_at(const Map& map, Vec2 point) {
  return map.tile(int(std::floor(point.x)), int(std::floor(point.y)));
}

bool in_ground(const Map& map, Vec2 point) {
  const Tile tile = tile_at(map, point);
  if (!is_slope(tile)) return is_block(tile);
  const bool right = tile == Tile::slope_bottom_right || tile == Tile::slope_top_right;
  const bool bottom = tile == Tile::slope_bottom_right || tile == Tile::slope_bottom_left;
  const Vec2 in_tile = point - Vec2{std::floor(point.x), std::floor(point.y)};
  return (right ? in_tile.x : 1 - in_tile.x) + (bottom ? in_tile.y : 1 - in_tile.y) > 1;
}

bool places_a_body(const MapItem& item) {
  return item.object_class == "spawn" || item.object_class == "exit";
}

/// What an item is inside, or nothing. Only a spawn or an exit needs room for a whole body.
std::string_view obstacle_at(const Map& map, const MapItem& item) {
  const Vec2 foot = item.position - Vec2{0, tolerance};
  if (in_ground(map, foot)) return "ground";
  if (tile_at(map, foot) == Tile::lava) return "lava";
  if (!places_a_body(item)) return {};
  const Box body{item.position - Vec2{body_size.x / 2, body_size.y},
                 foot + Vec2{body_size.x / 2, 0}};
  for (const float x : {body.min.x, body.max.x}) {
    if (in_ground(map, {x, body.min.y}) || in_ground(map, {x, body.centre().y})) return "ground";
  }
  const auto kills = [&](const Hazard& hazard) { return touches(hazard, body); };
  const auto overlaps = [&](const auto& object) { return overlap(body, object.box); };
  if (std::ranges::any_of(map.hazards, kills)) return "a hazard";
  if (std::ranges::any_of(map.doors, overlaps)) return "a door";
  if (std::ranges::any_of(map.movers, overlaps)) return "a mover";
  return {};
}

/// What kills a body that falls straight down from here, or nothing.
std::string_view fall_from(const Map& map, Vec2 feet) {
  const auto under = [&](const Box& box) { return feet.x >= box.min.x && feet.x <= box.max.x; };
  const auto catches = [&](const Box& box) { return under(box) && box.max.y >= feet.y; };
  if (std::ranges::any_of(map.movers, catches, &Mover::box) ||
      std::ranges::any_of(map.doors, catches, &Door::box) ||
      std::ranges::any_of(map.jump_pads, catches, &JumpPad::box) ||
      std::ranges::any_of(map.teleporters, catches, &Teleporter::box)) {
    return {};
  }
  for (int row = int(feet.y); row < map.height; ++row) {
    const Tile left = tile_at(map, {feet.x - body_size.x / 2, float(row)});
    const Tile right = tile_at(map, {feet.x + body_size.x / 2, float(row)});
    const auto holds = [](Tile tile) { return tile != Tile::empty && tile != Tile::lava; };
    if (holds(left) || holds(right)) return {};
    if (left == Tile::lava || right == Tile::lava) return "lava";
  }
  return "the pit at the bottom of the map";
}

void inspect_teams(const Map& map, std::vector<MapWarning>& warnings) {
  for (const Team team : {Team::red, Team::blue}) {
    const Team other = team == Team::red ? Team::blue : Team::red;
    const std::string_view name = team_words[int(team) - 1];
    const std::string_view other_name = team_words[int(other) - 1];
    int flags = 0;
    for (const FlagBase& flag : map.flags) {
      if (flag.team != team) continue;
      if (++flags > 1) {
        warnings.push_back({fmt::format("there is more than one {} flag", name), flag.position});
      } else if (std::ranges::count(map.flags, other, &FlagBase::team) == 0) {
        warnings.push_back(
            {fmt::format("there is a {} flag but no {} one", name, other_name), flag.position});
      }
    }
    if (std::ranges::count(map.spawns, team, &Spawn::team) == std::ssize(map.spawns) &&
        !map.flags.empty()) {
      warnings.push_back({fmt::format("every spawn is {}, and {} has none", name, other_name),
                          map.spawns.front().position});
    }
  }
}

void inspect_checkpoints(const Map& map, std::vector<MapWarning>& warnings) {
  for (const Box& checkpoint : map.checkpoints) {
    if (checkpoint_floor(map, checkpoint)) continue;
    warnings.push_back({"the checkpoint has no safe floor, so a racer who dies goes further back",
                        checkpoint.min});
  }
}

}  // namespace

std::vector<MapItem> items_of(const Map& map) {
  std::vector<MapItem> items;
  items.reserve(map.spawns.size() + map.pickups.size() + map.flags.size() + 1);
  for (const Spawn& spawn : map.spawns) items.push_back({"spawn", spawn.position});
  for (int i = 0; i < std::ssize(map.pickups); ++i) {
    items.push_back({object_class(map.pickups[i].kind), map.pickups[i].position, i});
  }
  for (const FlagBase& flag : map.flags) items.push_back({"flag", flag.position});
  if (map.goal) items.push_back({"goal", *map.goal});
  return items;
}

std::vector<MapWarning> inspect(const Map& map) {
  std::vector<MapWarning> warnings;
  std::vector<MapItem> items = items_of(map);
  for (const Teleporter& teleporter : map.teleporters) {
    const auto is_same = [&](const MapItem& item) {
      return item.object_class == "exit" && item.position == teleporter.exit;
    };
    if (std::ranges::none_of(items, is_same)) items.push_back({"exit", teleporter.exit});
  }
  for (const MapItem& item : items) {
    if (const std::string_view obstacle = obstacle_at(map, item); !obstacle.empty()) {
      warnings.push_back(
          {fmt::format("the {} is inside {}", item.object_class, obstacle), item.position});
    } else if (places_a_body(item)) {
      const std::string_view end = fall_from(map, item.position);
      if (!end.empty())
        warnings.push_back(
            {fmt::format("the {} is over {}", item.object_class, end), item.position});
    }
  }
  for (int i = 0; i < std::ssize(map.switches); ++i) {
    if (std::ranges::count(map.doors, i, &Door::switch_index) > 0) continue;
    warnings.push_back({"the switch opens no door", map.switches[i].boxes.front().min});
  }
  inspect_checkpoints(map, warnings);
  inspect_teams(map, warnings);
  return warnings;
}

std::optional<MapWarning> too_few_spawns(const Map& map) {
  constexpr int two_screens = 2 * 48 * 27;
  const std::size_t wanted = map.width * map.height > two_screens ? 4 : 2;
  if (map.start || map.goal || map.spawns.size() >= wanted) return {};
  return MapWarning{fmt::format(
      "too few spawns: the map has {}, and one of its size wants at least {}, or players "
      "appear where their enemies wait",
      map.spawns.size(), wanted)};
}

}  // namespace rb
