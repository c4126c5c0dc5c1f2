#include "game/map/tiled/machines.h"

#include <fmt/core.h>

#include <set>
#include <utility>

#include "engine/core/text.h"
#include "game/map/validate.h"

namespace rb::tiled {
namespace {

/// Thinner rectangles would vanish when the map is rounded.
constexpr float thinnest_machine = 1.0F / 128;
/// A hazard that is drawn as a line is a beam this thick.
constexpr float beam_thickness = 0.25F;

float bounded(double value) { return float(std::clamp(value, -1e9, 1e9)); }

/// As the canonical form rounds it, so that rounding later cannot bend a convex outline.
Vec2 rounded_corner(Vec2 corner) {
  return {std::round(corner.x * 256) / 256, std::round(corner.y * 256) / 256};
}

int ticks_of(const Object& object, std::string_view property) {
  const double seconds = object.number(property);
  if (seconds < 0 || seconds > max_period_seconds) {
    throw Error(fmt::format("its \"{}\" is {:g}, and must be from 0 to {} seconds", property,
                            seconds, max_period_seconds));
  }
  return to_ticks(seconds);
}

const Object* path_of(const Object& mover, const PlayedObjects& played) {
  const Property* link = mover.property("path");
  if (link == nullptr) return nullptr;
  const std::vector<const Object*> paths = linked_objects(*link, played.paths, {});
  return paths.empty() ? nullptr : paths.front();
}

/// Where a mover goes, as offsets from where it is drawn.
std::vector<Vec2> offsets_of(const Object& mover, const Object* path) {
  if (path == nullptr)
    return {{}, {bounded(mover.number("dx", 0)), bounded(mover.number("dy", 0))}};
  std::vector<Vec2> offsets;
  offsets.reserve(path->outline.corners.size());
  for (const Point corner : path->outline.corners)
    offsets.push_back(corner.from(path->outline.corners.front()));
  return offsets;
}

bool is_beam(const Object& object) {
  return object.class_word == "hazard" && !object.outline.closed &&
         object.outline.corners.size() == 2;
}

bool is_always_on(const Object& hazard) {
  return hazard.number("period", 0) == 0 && hazard.number("on", 0) == 0;
}

class MachineReader {
 public:
  explicit MachineReader(const ObjectTarget& target) : target_(target), map_(target.map) {}

  /// Switches must come before the doors that name them.
  void add(const Object& object) {
    const std::string& kind = object.class_word;
    Box whole{object.area.min.from(target_.origin), object.area.max.from(target_.origin)};
    if (is_beam(object)) whole = whole.grown(beam_thickness / 2);
    const Box box{bounds_of(map_).nearest(whole.min), bounds_of(map_).nearest(whole.max)};
    const auto is_thin = [](const Box& b) {
      return std::min(b.size().x, b.size().y) < thinnest_machine;
    };
    if (is_thin(box)) {
      // A bad period is refused wherever it stands.
      if (object.states("period") && !object.property("switch") &&
          !(kind == "hazard" && is_always_on(object)))
        cycle_of(object);
      target_.warn(object, is_thin(whole) ? "has no area, and is ignored: draw it as a rectangle"
                                          : "is outside the map, and ignored");
      return;
    }
    if (kind == "hazard") {
      add_hazard(object, box);
      return;
    }
    if (!object.outline.is_box())
      target_.warn(object, "is not an upright rectangle: the box around it is used");
    if (kind == "jumppad") {
      map_.jump_pads.push_back(
          {box, bounded(object.number("height")), bounded(object.number("push", 0))});
    } else if (kind == "mover") {
      add_mover(object, whole);
    } else if (kind == "door") {
      map_.doors.push_back(door_of(object, box));
    } else if (kind == "teleporter") {
      add_teleporter(object, box);
    } else if (kind == "switch") {
      add_switch_box(object, box);
    }
  }

  void warn_of_unused_exits() const {
    for (const Object& object : target_.played.things) {
      if (object.class_word == "exit" && !used_exits_.contains(&object))
        target_.warn(object, "has no teleporter that leads to it");
    }
  }

 private:
  Cycle cycle_of(const Object& object) {
    const double seconds = object.number("period");
    if (seconds <= 0 || seconds > max_period_seconds || to_ticks(seconds) < 1) {
      throw Error(fmt::format("its period is {:g}, and must be positive: from 1/{} to {} seconds",
                              seconds, ticks_per_second, max_period_seconds));
    }
    const int period = to_ticks(seconds);
    const double phase = object.number("phase", 0);
    if (phase < 0 || phase > 1)
      target_.warn(object, "has a phase outside 0 to 1, which wraps around");
    return {period, int(std::lround((phase - std::floor(phase)) * period) % period)};
  }

  /// How long in each period a door is `open` or a hazard `on`.
  int active_ticks(const Object& object, std::string_view state, const Cycle& cycle) {
    const int ticks = ticks_of(object, state);
    if (ticks == 0) target_.warn(object, fmt::format("is never {}", state));
    if (ticks > cycle.period)
      target_.warn(object, fmt::format("is {} for longer than its period", state));
    return std::min(ticks, cycle.period);
  }

  /// `its switch "levr" is missing (did you mean "lever"?)`
  static std::string missing(std::string_view class_word, const Property& link,
                             std::span<const Object> objects) {
    if (link.is_object_id)
      return fmt::format("its {0}, object {1}, is missing or is no {0}", class_word,
                         in_quotes(link.value));
    std::string fault = fmt::format("its {} {} is missing", class_word, in_quotes(link.value));
    const std::string word = keyword(link.value);
    for (const Object& object : objects) {
      if (object.class_word == class_word && is_slip_for(word, object.name)) {
        return fmt::format("{} (did you mean {}?)", fault, in_quotes(object.name));
      }
    }
    return fault;
  }

  void add_mover(const Object& object, const Box& box) {
    const Property* link = object.property("path");
    const Object* path = path_of(object, target_.played);
    std::vector<Vec2> offsets = offsets_of(object, path);
    // A template's travel is only a default, which a path is meant to replace.
    const auto sets_itself = [&](std::string_view name) {
      return object.own.contains(name) && object.number(name, 0) != 0;
    };
    if (link != nullptr && path == nullptr) {
      target_.warn(object, "follows no path: " + missing("path", *link, {}));
    } else if (std::ranges::count(offsets, Vec2{}) == std::ssize(offsets)) {
      target_.warn(object, path ? "does not move: its path has no length"
                                : "does not move: give it \"dx\", \"dy\" or a \"path\"");
    } else if (path != nullptr && (sets_itself("dx") || sets_itself("dy"))) {
      target_.warn(object, "follows its path, so its \"dx\" and \"dy\" are ignored");
    }
    if (path != nullptr && linked_objects(*link, target_.played.paths, {}).size() > 1) {
      target_.warn(object, fmt::format("has several paths named {}: the leftmost is used",
                                       in_quotes(link->value)));
    }
    Mover mover{box, {}, cycle_of(object)};
    if (offsets.size() > max_corners) {
      throw Error(fmt::format("its path has {} corners, past the limit of {}", offsets.size(),
                              max_corners));
    }
    if (offsets.size() <= 2) {
      mover.travel = offsets.back();
    } else {
      mover.path = MoverPath(std::move(offsets), path->outline.closed);
    }
    map_.movers.push_back(std::move(mover));
  }

  void add_hazard(const Object& object, const Box& box) {
    Hazard hazard{box, 1};
    if (!is_always_on(object)) {
      hazard.cycle = cycle_of(object);
      hazard.on_ticks = active_ticks(object, "on", hazard.cycle);
    }
    if (!object.outline.is_box()) hazard.outline = outline_of(object);
    map_.hazards.push_back(std::move(hazard));
  }

  std::vector<Vec2> outline_of(const Object& hazard) {
    std::vector<Vec2> corners;
    corners.reserve(hazard.outline.corners.size());
    for (const Point corner : hazard.outline.corners)
      corners.push_back(corner.from(target_.origin));
    if (is_beam(hazard)) {
      const Vec2 along = normalised(corners[1] - corners[0]) * (beam_thickness / 2);
      const Vec2 side{-along.y, along.x};
      corners = {corners[0] + side, corners[0] - side, corners[1] - side, corners[1] + side};
    }
    for (Vec2& corner : corners) corner = rounded_corner(corner);
    std::vector<Vec2> hull = convex_hull(corners);
    if (hull.size() < 3) throw Error("it has no area: draw it as a rectangle or a polygon");
    if (hull.size() > max_corners) {
      throw Error(fmt::format("it has {} corners, past the limit of {}", hull.size(), max_corners));
    }
    const auto is_dent = [&](Vec2 corner) {
      constexpr float deepest_unnoticed = 0.1F;
      Vec2 last = hull.back();
      return std::ranges::all_of(hull, [&](Vec2 next) {
        const Vec2 from = std::exchange(last, next);
        return cross(normalised(next - from), corner - from) > deepest_unnoticed;
      });
    };
    if (std::ranges::any_of(corners, is_dent) || (!hazard.outline.closed && !is_beam(hazard))) {
      target_.warn(hazard,
                   "is not convex, and kills in its hollows too: draw it in several pieces");
    }
    return hull;
  }

  void add_teleporter(const Object& object, const Box& box) {
    const Property* link = object.property("to");
    if (link == nullptr) {
      target_.warn(object, "has no \"to\" that names an exit, and is ignored");
      return;
    }
    const std::vector<const Object*> exits = linked_objects(*link, target_.played.things, "exit");
    if (exits.empty()) {
      target_.warn(object, "is ignored: " + missing("exit", *link, target_.played.things));
      return;
    }
    used_exits_.insert(exits.begin(), exits.end());
    if (exits.size() > 1) {
      target_.warn(object, fmt::format("has several exits named {}: the leftmost is used",
                                       in_quotes(link->value)));
    }
    if (const Vec2 exit = exits.front()->foot().from(target_.origin);
        bounds_of(map_).contains(exit)) {
      map_.teleporters.push_back({box, exit});
    } else {
      target_.warn(object, "is ignored: its exit is outside the map");
    }
  }

  void add_switch_box(const Object& object, const Box& box) {
    int index = int(map_.switches.size());
    if (!object.name.empty()) index = switch_by_name_.emplace(object.name, index).first->second;
    if (index == int(map_.switches.size())) map_.switches.emplace_back();
    map_.switches[index].boxes.push_back(box);
    switch_of_[&object] = index;
  }

  Door door_of(const Object& object, const Box& box) {
    const Property* link = object.property("switch");
    if (link == nullptr && object.states("switch") && !object.states("period")) {
      target_.warn(object, "never opens: its \"switch\" points at no object");
      return {box};
    }
    if (link == nullptr) {
      const Cycle cycle = cycle_of(object);
      return {box, active_ticks(object, "open", cycle), cycle};
    }
    for (const Object* named : linked_objects(*link, target_.played.things, "switch")) {
      const auto found = switch_of_.find(named);
      if (found == switch_of_.end()) continue;
      const int ticks = ticks_of(object, "open");
      if (ticks == 0) target_.warn(object, "shuts as soon as its switch is left");
      return {box, ticks, {}, found->second};
    }
    target_.warn(object, "never opens: " + missing("switch", *link, target_.played.things));
    return {box};
  }

  const ObjectTarget& target_;
  Map& map_;
  std::map<std::string, int> switch_by_name_;
  std::map<const Object*, int> switch_of_;
  std::set<const Object*> used_exits_;
};

}  // namespace

bool is_machine(std::string_view class_word) {
  constexpr std::array<std::string_view, 6> classes{"jumppad", "mover",  "door",
                                                    "switch",  "hazard", "teleporter"};
  return find_word(class_word, classes).has_value();
}

Area machine_extent(const Object& object, const PlayedObjects& played) {
  Area area = object.area;
  if (object.class_word != "mover") return area;
  for (const Vec2 offset : offsets_of(object, path_of(object, played))) {
    area.include({object.area.min.x + offset.x, object.area.min.y + offset.y});
    area.include({object.area.max.x + offset.x, object.area.max.y + offset.y});
  }
  return area;
}

void add_machines(const ObjectTarget& target, Errors& errors) {
  MachineReader reader(target);
  for (const bool switches : {true, false}) {
    for (const Object& object : target.played.things) {
      if (!is_machine(object.class_word) || (object.class_word == "switch") != switches) continue;
      errors.attempt(object.place(), [&] { reader.add(object); });
    }
  }
  reader.warn_of_unused_exits();
}

}  // namespace rb::tiled
