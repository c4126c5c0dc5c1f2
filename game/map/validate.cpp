#include "game/map/validate.h"

#include <fmt/core.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/course.h"
#include "game/map/machinery.h"

namespace rb {
namespace {

constexpr int max_period_ticks = max_period_seconds * ticks_per_second;

using Faults = std::vector<std::string>;

/// The checks on one object, of which the first to fail is reported. A NaN fails each of them.
class ObjectCheck {
 public:
  ObjectCheck(const Map& map, std::string_view kind, Vec2 place, Faults& faults)
      : bounds_(bounds_of(map)), kind_(kind), place_(place), faults_(faults) {}

  void require(bool holds, std::string_view otherwise) {
    if (holds || failed_) return;
    failed_ = true;
    faults_.push_back(
        fmt::format("the {} at {:g}, {:g}: {}", kind_, place_.x, place_.y, otherwise));
  }
  void in_map() { require(bounds_.contains(place_), "it lies outside the map"); }
  void in_map(const Box& box, float overhang = 0) {
    const Box allowed = bounds_.grown(overhang);
    require(allowed.contains(box.min) && allowed.contains(box.max), "it goes outside the map");
    require(box.min.x < box.max.x && box.min.y < box.max.y, "it has no area");
  }
  void repeats(const Cycle& cycle) {
    require(cycle.period >= 1 && cycle.period <= max_period_ticks, "its period is out of range");
    require(cycle.phase >= 0 && cycle.phase < cycle.period, "its phase is out of range");
  }
  void lasts(int ticks) {
    require(ticks >= 0 && ticks <= max_period_ticks, "its time is out of range");
  }
  void has_corners(std::size_t count, std::size_t least) {
    require(count >= least && count <= max_corners,
            fmt::format("it has {} corners, and may have {} to {}", count, least, max_corners));
  }

 private:
  Box bounds_;
  std::string_view kind_;
  Vec2 place_;
  Faults& faults_;
  bool failed_ = false;
};

void check_counts(const Map& map, Faults& faults) {
  const auto check = [&](std::size_t count, int limit, std::string_view things) {
    if (count <= std::size_t(limit)) return;
    faults.push_back(fmt::format("the map has {} {}, past the limit of {}", count, things, limit));
  };
  check(map.spawns.size(), max_objects, "spawns");
  check(map.pickups.size(), max_objects, "pickups");
  check(map.flags.size(), max_objects, "flags");
  check(map.jump_pads.size(), max_objects, "jump pads");
  check(map.movers.size(), max_objects, "movers");
  check(map.doors.size(), max_objects, "doors");
  check(map.hazards.size(), max_objects, "hazards");
  check(map.teleporters.size(), max_objects, "teleporters");
  check(map.checkpoints.size(), max_checkpoints, "checkpoints");
  check(map.hints.size(), max_objects, "hints");
  check(map.switches.size(), max_switches, "switches");
  std::size_t boxes = 0;
  for (const Switch& one : map.switches) boxes += one.boxes.size();
  check(boxes, max_objects, "switch rectangles");
  std::size_t corners = 0;
  for (const Mover& mover : map.movers) corners += mover.path.corners().size();
  for (const Hazard& hazard : map.hazards) corners += hazard.outline.size();
  check(corners, max_map_corners, "corners in its paths and hazards");
}

void check_items(const Map& map, Faults& faults) {
  if (map.spawns.empty()) {
    faults.emplace_back("the map has no spawn: place an object of class \"spawn\" inside it");
  }
  for (const Spawn& spawn : map.spawns) {
    ObjectCheck check(map, "spawn", spawn.position, faults);
    check.in_map();
    check.require(spawn.team <= Team::blue, "its team is unknown");
  }
  for (const Pickup& pickup : map.pickups) {
    ObjectCheck check(map, "pickup", pickup.position, faults);
    check.in_map();
    check.require(pickup.kind <= PickupKind::railgun, "its kind is unknown");
  }
  for (const FlagBase& flag : map.flags) {
    ObjectCheck check(map, "flag", flag.position, faults);
    check.in_map();
    check.require(flag.team == Team::red || flag.team == Team::blue, "its team is unknown");
  }
  if (map.start) ObjectCheck(map, "start", *map.start, faults).in_map();
  if (map.goal) ObjectCheck(map, "goal", *map.goal, faults).in_map();
}

void check_course(const Map& map, Faults& faults) {
  if (!is_course(map) && !(map.checkpoints.empty() && map.hints.empty())) {
    faults.emplace_back("the map has checkpoints or hints, but lacks a start or a goal");
  }
  for (const Box& box : map.checkpoints)
    ObjectCheck(map, "checkpoint", box.min, faults).in_map(box);
  for (const Hint& hint : map.hints) {
    ObjectCheck check(map, "hint", hint.box.min, faults);
    check.in_map(hint.box);
    check.require(clean_text(hint.text, max_hint_bytes) == hint.text,
                  "its text is too long, or is not plain text");
  }
}

void check_mover(const Map& map, const Mover& mover, Faults& faults) {
  ObjectCheck check(map, "mover", mover.box.min, faults);
  if (!mover.path.empty()) {
    check.has_corners(mover.path.corners().size(), 2);
    check.require(mover.travel == Vec2{} && mover.path.corners().front() == Vec2{},
                  "its path does not start where it stands");
  }
  for (const Vec2 offset : mover_track(mover)) {
    check.in_map(mover.box.moved(offset), mover_overhang);
    check.require(std::max(std::abs(offset.x), std::abs(offset.y)) < max_map_side,
                  "it travels too far");
  }
  check.repeats(mover.cycle);
  const float speed =
      mover_lap_length(mover) * ticks_per_second / float(std::max(mover.cycle.period, 1));
  check.require(
      speed <= max_mover_speed,
      fmt::format("it moves {:.1f} tiles a second, past the limit of {:g}: lengthen "
                  "its period{}",
                  speed, max_mover_speed, mover.path.empty() ? " (dx and dy are in tiles)" : ""));
}

void check_hazard(const Map& map, const Hazard& hazard, Faults& faults) {
  ObjectCheck check(map, "hazard", hazard.box.min, faults);
  check.in_map(hazard.box);
  check.repeats(hazard.cycle);
  check.lasts(hazard.on_ticks);
  if (!hazard.outline.empty()) check.has_corners(hazard.outline.size(), 3);
  for (const Vec2 corner : hazard.outline) {
    check.require(bounds_of(map).grown(max_map_side).contains(corner),
                  "it goes too far outside the map");
  }
}

void check_machinery(const Map& map, Faults& faults) {
  for (const JumpPad& pad : map.jump_pads) {
    ObjectCheck check(map, "jumppad", pad.box.min, faults);
    check.in_map(pad.box);
    check.require(pad.height > 0 && pad.height <= max_pad_height,
                  fmt::format("its height must be above 0 and at most {:g}", max_pad_height));
    check.require(std::abs(pad.push) <= max_pad_push,
                  fmt::format("its push must be from -{0:g} to {0:g}", max_pad_push));
  }
  for (const Mover& mover : map.movers) check_mover(map, mover, faults);
  for (const Door& door : map.doors) {
    ObjectCheck check(map, "door", door.box.min, faults);
    check.in_map(door.box);
    check.repeats(door.cycle);
    check.lasts(door.open_ticks);
    check.require(door.switch_index >= -1 && door.switch_index < int(map.switches.size()),
                  "its switch does not exist");
  }
  for (const Switch& one : map.switches) {
    if (one.boxes.empty()) faults.emplace_back("a switch has no rectangle");
    for (const Box& box : one.boxes) ObjectCheck(map, "switch", box.min, faults).in_map(box);
  }
  for (const Hazard& hazard : map.hazards) check_hazard(map, hazard, faults);
  for (const Teleporter& teleporter : map.teleporters) {
    ObjectCheck check(map, "teleporter", teleporter.box.min, faults);
    check.in_map(teleporter.box);
    check.require(bounds_of(map).contains(teleporter.exit), "its exit lies outside the map");
  }
}

}  // namespace

void validate_size(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1) {
    throw Error(fmt::format("a size of {} x {} tiles is too small", width, height));
  }
  if (width > max_map_side || height > max_map_side) {
    throw Error(fmt::format("a size of {0} x {1} tiles is past the limit of {2} x {2}", width,
                            height, max_map_side));
  }
}

std::vector<std::string> map_faults(const Map& map) {
  try {
    validate_size(map.width, map.height);
  } catch (const Error& error) {
    return {error.what()};
  }
  if (map.tiles.size() != std::size_t(map.width) * map.height) {
    return {"the map's tiles do not fit its size"};
  }
  Faults faults;
  if (std::ranges::max(map.tiles) > Tile::slope_top_left) {
    faults.emplace_back("a tile is of no known kind");
  }
  for (const std::string* text : {&map.title, &map.author, &map.theme}) {
    if (clean_text(*text, max_map_text_bytes) != *text) {
      faults.emplace_back("the map's title, author or theme is too long, or is not plain text");
    }
  }
  check_counts(map, faults);
  check_items(map, faults);
  check_course(map, faults);
  check_machinery(map, faults);
  return faults;
}

void validate(const Map& map) {
  const Faults faults = map_faults(map);
  if (!faults.empty()) throw Error(faults.front());
}

}  // namespace rb
