#include "game/map/tiled/map_objects.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "game/map/class_names.h"
#include "game/map/tiled/course_objects.h"
#include "game/map/tiled/machines.h"
#include "game/map/validate.h"

namespace rb::tiled {
namespace {

/// The room that an item needs in an infinite map, on each side and above.
constexpr Point item_room{0.375, 1.5};

/// Most may be left out, so a slip of the keys in a property's name would go unnoticed.
std::vector<std::string_view> properties_of(std::string_view class_word) {
  if (class_word == "spawn" || class_word == "flag") return {"team"};
  if (class_word == "weapon") return {"kind"};
  if (class_word == "jumppad") return {"height", "push"};
  if (class_word == "mover") return {"dx", "dy", "path", "period", "phase"};
  if (class_word == "door") return {"open", "period", "phase", "switch"};
  if (class_word == "hazard") return {"on", "period", "phase"};
  if (class_word == "teleporter") return {"to"};
  if (class_word == "checkpoint") return {"order"};
  if (class_word == "hint") return {"text"};
  return {};
}

/// Whether it is drawn as an area, and not placed at a point.
bool is_area(const Object& object) {
  return is_machine(object.class_word) || is_course_object(object.class_word);
}

void warn_of_slips(const Object& object, const ObjectTarget& target) {
  const std::vector<std::string_view> known = properties_of(object.class_word);
  for (const auto& [typed, value] : object.own) {
    const std::string_view meant = likely_word(typed, known);
    if (find_word(typed, known) || meant.empty() || object.own.contains(meant)) continue;
    target.warn(object, "has the unknown property " + with_suggestion(typed, known));
  }
}

/// The kit's default must not stand in for one that a damaged project may hold.
void require_defaults(const Object& object) {
  const std::string& fault = object.context->project.fault();
  if (fault.empty()) return;
  for (const std::string_view name : properties_of(object.class_word)) {
    // A door with a switch has no use for a period.
    if (object.is_assumed(name) && !(name == "period" && object.states("switch"))) {
      throw Error(fmt::format("it has no \"{}\", and the project's default cannot be read: {}",
                              name, fault));
    }
  }
}

/// Which of the known words the property is. If none, the mapper is told the `outcome`.
std::optional<int> choice(const Object& object, std::string_view property,
                          std::span<const std::string_view> known, std::string_view outcome,
                          const ObjectTarget& target) {
  const std::string word = object.word(property);
  const std::optional<int> index = find_word(word, known);
  if (object.is_assumed(property)) {
    target.warn(object, fmt::format("has no \"{}\", so it is \"{}\"", property, word));
  } else if (word.empty()) {
    target.warn(object, fmt::format("has no \"{}\", such as \"{}\", and {}", property,
                                    known.front(), outcome));
  } else if (!index) {
    const char* hint =
        parse_number(word) ? ": an enum stored as a number needs its Tiled project" : "";
    target.warn(object, fmt::format("has the unknown {} {}, and {}{}", property,
                                    with_suggestion(word, known), outcome, hint));
  }
  return index;
}

/// The choice among several must not depend on their order in the file.
void set_course_end(const Object& object, Vec2 foot, std::optional<Vec2>& end,
                    const ObjectTarget& target) {
  if (end) target.warn(object, "is not the only one: the leftmost is used");
  if (!end || std::pair(foot.x, foot.y) < std::pair(end->x, end->y)) end = foot;
}

void add_item(const Object& object, Vec2 foot, const ObjectTarget& target) {
  Map& map = target.map;
  const std::string& kind = object.class_word;
  if (kind == "spawn") {
    const bool open_to_all = !object.property("team") || object.word("team") == "none";
    const auto team =
        open_to_all ? std::nullopt : choice(object, "team", team_words, "serves both", target);
    map.spawns.push_back({foot, Team(team.value_or(-1) + int(Team::red))});
  } else if (kind == "flag") {
    const auto team = choice(object, "team", team_words, "is ignored", target);
    if (team) map.flags.push_back({foot, Team(*team + int(Team::red))});
  } else if (kind == "weapon") {
    const auto weapon = choice(object, "kind", weapon_words, "is ignored", target);
    if (weapon) map.pickups.push_back({foot, PickupKind(*weapon + int(PickupKind::shotgun))});
  } else if (kind == "start") {
    map.spawns.push_back({foot});
    set_course_end(object, foot, map.start, target);
  } else if (kind == "goal") {
    set_course_end(object, foot, map.goal, target);
  }
  for (const PickupKind pickup : {PickupKind::health, PickupKind::armor, PickupKind::powerup}) {
    if (kind == object_class(pickup)) map.pickups.push_back({foot, pickup});
  }
}

}  // namespace

void ObjectTarget::warn(const Object& object, std::string_view what) const {
  const Point place = is_area(object) ? object.area.min : object.foot();
  warnings.add(fmt::format("the {} {}", object.class_word, what), place.from({}));
}

std::vector<const Object*> linked_objects(const Property& link, std::span<const Object> objects,
                                          std::string_view class_word) {
  const std::string word = keyword(link.value);
  std::vector<const Object*> found;
  const auto find_by = [&](std::string Object::* key) {
    for (const Object& object : objects) {
      if (object.*key == word && (class_word.empty() || object.class_word == class_word))
        found.push_back(&object);
    }
  };
  if (!link.is_object_id) find_by(&Object::name);
  // A reference may have been left with the type of a string or a number.
  if (found.empty()) find_by(&Object::id);
  std::ranges::stable_sort(found, {}, [](const Object* object) {
    return std::pair(object->foot().x, object->foot().y);
  });
  return found;
}

Area extent_of(const Object& object, const PlayedObjects& played) {
  if (is_machine(object.class_word)) return machine_extent(object, played);
  if (is_area(object)) return object.area;
  const Point foot = object.foot();
  return {{foot.x - item_room.x, foot.y - item_room.y}, {foot.x + item_room.x, foot.y}};
}

void add_objects(const ObjectTarget& target, Errors& errors) {
  for (const Object& object : target.played.things) {
    errors.attempt(object.place(), [&] { require_defaults(object); });
    warn_of_slips(object, target);
    if (is_area(object)) continue;
    if (const Vec2 foot = object.foot().from(target.origin); bounds_of(target.map).contains(foot)) {
      add_item(object, foot, target);
    } else {
      target.warn(object, "is outside the map, and ignored");
    }
  }
  add_machines(target, errors);
  add_course_objects(target, errors);
}

}  // namespace rb::tiled
