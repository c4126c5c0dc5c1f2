#include "game/map/validate.h"

#include <fmt/core.h>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb {
namespace {

constexpr int max_period_ticks = max_period_seconds * ticks_per_second;

/// The checks on one object. Each is written so that a NaN fails it.
class Subject {
 public:
  Subject(const Map& map, std::string_view kind, Vec2 place)
      : bounds_(bounds_of(map)), kind_(kind), place_(place) {}

  void require(bool holds, std::string_view otherwise) const {
    if (holds) return;
    throw Error(fmt::format("the {} at {:g}, {:g}: {}", kind_, place_.x, place_.y, otherwise));
  }
  void in_map() const { require(bounds_.contains(place_), "it lies outside the map"); }
  void in_map(const Box& box, float overhang = 0) const {
    const Box allowed = bounds_.grown(overhang);
    require(allowed.contains(box.min) && allowed.contains(box.max), "it goes outside the map");
    require(box.min.x < box.max.x && box.min.y < box.max.y, "it has no area");
  }
  void repeats(const Cycle& cycle) const {
    require(cycle.period >= 1 && cycle.period <= max_period_ticks, "its period is out of range");
    require(cycle.phase >= 0 && cycle.phase < cycle.period, "its phase is out of range");
  }
  void lasts(int ticks) const {
    require(ticks >= 0 && ticks <= max_period_ticks, "its time is out of range");
  }

 private:
  Box bounds_;
  std::string_view kind_;
  Vec2 place_;
};

void validate_count(std::size_t count, int limit, std::string_view things) {
  if (count <= std::size_t(limit)) return;
  throw Error(fmt::format("the map has {} {}, past the limit of {}", count, things, limit));
}

void validate_counts(const Map& map) {
  validate_count(map.spawns.size(), max_objects, "spawns");
  validate_count(map.pickups.size(), max_objects, "pickups");
  validate_count(map.flags.size(), max_objects, "flags");
  validate_count(map.jump_pads.size(), max_objects, "jump pads");
  validate_count(map.movers.size(), max_objects, "movers");
  validate_count(map.doors.size(), max_objects, "doors");
  validate_count(map.hazards.size(), max_objects, "hazards");
  validate_count(map.switches.size(), max_switches, "switches");
  std::size_t boxes = 0;
  for (const Switch& one : map.switches) boxes += one.boxes.size();
  validate_count(boxes, max_objects, "switch plates");
}

void validate_items(const Map& map) {
  if (map.spawns.empty()) {
    throw Error("the map has no spawn: place an object of class \"spawn\" inside it");
  }
  for (const Spawn& spawn : map.spawns) {
    const Subject subject(map, "spawn", spawn.position);
    subject.in_map();
    subject.require(spawn.team <= Team::blue, "its team is unknown");
  }
  for (const Pickup& pickup : map.pickups) {
    const Subject subject(map, "pickup", pickup.position);
    subject.in_map();
    subject.require(pickup.kind <= PickupKind::railgun, "its kind is unknown");
  }
  for (const FlagBase& flag : map.flags) {
    const Subject subject(map, "flag", flag.position);
    subject.in_map();
    subject.require(flag.team == Team::red || flag.team == Team::blue, "its team is unknown");
  }
  if (map.start) Subject(map, "start", *map.start).in_map();
  if (map.goal) Subject(map, "goal", *map.goal).in_map();
}

void validate_mover(const Map& map, const Mover& mover) {
  const Subject subject(map, "mover", mover.box.min);
  subject.in_map(mover.box, mover_overhang);
  subject.in_map(mover.box.moved(mover.travel), mover_overhang);
  subject.require(std::max(std::abs(mover.travel.x), std::abs(mover.travel.y)) < max_map_side,
                  "it travels too far");
  subject.repeats(mover.cycle);
  const float speed = 2 * length(mover.travel) * ticks_per_second / float(mover.cycle.period);
  subject.require(speed <= max_mover_speed,
                  fmt::format("it moves {:.1f} tiles a second, past the limit of {:g}: lengthen "
                              "its period (dx and dy are in tiles)",
                              speed, max_mover_speed));
}

void validate_machinery(const Map& map) {
  for (const JumpPad& pad : map.jump_pads) {
    const Subject subject(map, "jumppad", pad.box.min);
    subject.in_map(pad.box);
    subject.require(pad.height > 0 && pad.height <= max_pad_height,
                    fmt::format("its height must be above 0 and at most {:g}", max_pad_height));
    subject.require(std::abs(pad.push) <= max_pad_push,
                    fmt::format("its push must be from -{0:g} to {0:g}", max_pad_push));
  }
  for (const Mover& mover : map.movers) validate_mover(map, mover);
  for (const Door& door : map.doors) {
    const Subject subject(map, "door", door.box.min);
    subject.in_map(door.box);
    subject.repeats(door.cycle);
    subject.lasts(door.open_ticks);
    subject.require(door.switch_index >= -1 && door.switch_index < int(map.switches.size()),
                    "its switch does not exist");
  }
  for (const Switch& one : map.switches) {
    if (one.boxes.empty()) throw Error("a switch has no plate");
    for (const Box& plate : one.boxes) Subject(map, "switch", plate.min).in_map(plate);
  }
  for (const Hazard& hazard : map.hazards) {
    const Subject subject(map, "hazard", hazard.box.min);
    subject.in_map(hazard.box);
    subject.repeats(hazard.cycle);
    subject.lasts(hazard.on_ticks);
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

void validate(const Map& map) {
  validate_size(map.width, map.height);
  if (map.tiles.size() != std::size_t(map.width) * map.height) {
    throw Error("the map's tiles do not fit its size");
  }
  if (std::ranges::max(map.tiles) > Tile::slope_top_left) throw Error("a tile is of no known kind");
  for (const std::string* text : {&map.title, &map.author, &map.theme}) {
    if (clean_text(*text, max_map_text_bytes) != *text) {
      throw Error("the map's title, author or theme is too long, or is not plain text");
    }
  }
  validate_counts(map);
  validate_items(map);
  validate_machinery(map);
}

}  // namespace rb
