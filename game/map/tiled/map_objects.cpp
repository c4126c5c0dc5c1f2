#include "game/map/tiled/map_objects.h"

#include <fmt/core.h>

#include "engine/core/text.h"
#include "game/map/class_names.h"
#include "game/map/validate.h"

namespace rb::tiled {
namespace {

/// Thinner rectangles would vanish when the map is rounded.
constexpr float thinnest = 1.0F / 128;
/// The room that an item needs in an infinite map, on each side and above.
constexpr Point item_room{0.375, 1.5};

/// The properties that may be left out, in which a slip of the keys would go unnoticed.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> optional_properties{{
    {"spawn", "team"},
    {"jumppad", "push"},
    {"mover", "dx"},
    {"mover", "dy"},
    {"mover", "phase"},
    {"door", "phase"},
    {"door", "switch"},
    {"hazard", "phase"},
}};

bool is_rectangle(std::string_view class_word) {
  constexpr std::array<std::string_view, 5> classes{"jumppad", "mover", "door", "switch", "hazard"};
  return find_word(class_word, classes).has_value();
}

/// The same letters, but for one that was added, dropped or changed.
bool is_slip_for(std::string_view typed, std::string_view word) {
  if (typed == word || typed.size() > word.size() + 1 || typed.size() + 1 < word.size())
    return false;
  const auto shared = std::ranges::count_if(
      word, [&](char letter) { return typed.find(letter) != std::string_view::npos; });
  return shared >= std::max<std::ptrdiff_t>(std::ssize(word) - 1, 2);
}

float bounded(double value) { return float(std::clamp(value, -1e9, 1e9)); }

int ticks_of(const Object& object, std::string_view property) {
  const double seconds = object.number(property);
  if (seconds < 0 || seconds > max_period_seconds) {
    throw Error(fmt::format("its \"{}\" is {:g}, and must be from 0 to {} seconds", property,
                            seconds, max_period_seconds));
  }
  return to_ticks(seconds);
}

class Furnisher {
 public:
  Furnisher(Map& map, Point origin, Warnings& warnings)
      : map_(map), origin_(origin), warnings_(warnings) {}

  /// Switches must come before the doors that name them.
  void add(const Object& object) {
    warn_of_slips(object);
    if (is_rectangle(object.class_word)) {
      add_machine(object);
    } else if (const Vec2 foot = object.foot().from(origin_); bounds_of(map_).contains(foot)) {
      add_item(object, foot);
    } else {
      warn(object, "is outside the map, and ignored");
    }
  }

 private:
  void warn(const Object& object, std::string_view what) {
    const Point place = is_rectangle(object.class_word) ? object.area.min : object.foot();
    warnings_.add(fmt::format("the {} {}", object.class_word, what), place.from({}));
  }

  void warn_of_slips(const Object& object) {
    for (const auto& [class_word, property] : optional_properties) {
      if (class_word != object.class_word || object.property(property)) continue;
      for (const auto& [typed, value] : object.own) {
        if (!is_slip_for(typed, property)) continue;
        warn(object, "has the unknown property " + with_suggestion(typed, {&property, 1}));
      }
    }
  }

  /// Which of the known words the property is. If none, the mapper is told the `outcome`.
  std::optional<int> choice(const Object& object, std::string_view property,
                            std::span<const std::string_view> known, std::string_view outcome) {
    const std::string word = object.word(property);
    if (const std::optional<int> index = find_word(word, known)) return index;
    std::string fault = fmt::format("no \"{}\", such as \"{}\"", property, known.front());
    if (!word.empty())
      fault = fmt::format("the unknown {} {}", property, with_suggestion(word, known));
    warn(object, fmt::format("has {}, and {}", fault, outcome));
    return {};
  }

  void add_item(const Object& object, Vec2 foot) {
    const std::string& kind = object.class_word;
    if (kind == "spawn") {
      const bool open_to_all = !object.property("team") || object.word("team") == "none";
      const auto team =
          open_to_all ? std::nullopt : choice(object, "team", team_words, "serves both");
      map_.spawns.push_back({foot, Team(team.value_or(-1) + int(Team::red))});
    } else if (kind == "flag") {
      const auto team = choice(object, "team", team_words, "is ignored");
      if (team) map_.flags.push_back({foot, Team(*team + int(Team::red))});
    } else if (kind == "weapon") {
      const auto weapon = choice(object, "kind", weapon_words, "is ignored");
      if (weapon) map_.pickups.push_back({foot, PickupKind(*weapon + int(PickupKind::shotgun))});
    } else if (kind == "start") {
      map_.spawns.push_back({foot});
      set_end(object, foot, map_.start);
    } else if (kind == "goal") {
      set_end(object, foot, map_.goal);
    }
    for (const PickupKind pickup : {PickupKind::health, PickupKind::armor, PickupKind::powerup}) {
      if (kind == object_class(pickup)) map_.pickups.push_back({foot, pickup});
    }
  }

  /// The choice among several must not depend on their order in the file.
  void set_end(const Object& object, Vec2 foot, std::optional<Vec2>& end) {
    if (end) warn(object, "is not the only one: the leftmost is used");
    if (!end || std::pair(foot.x, foot.y) < std::pair(end->x, end->y)) end = foot;
  }

  Cycle cycle_of(const Object& object) {
    const double seconds = object.number("period");
    if (seconds <= 0 || seconds > max_period_seconds || to_ticks(seconds) < 1) {
      throw Error(fmt::format("its period is {:g}, and must be positive: from 1/{} to {} seconds",
                              seconds, ticks_per_second, max_period_seconds));
    }
    const int period = to_ticks(seconds);
    const double phase = object.number("phase", 0);
    if (phase < 0 || phase > 1) warn(object, "has a phase outside 0 to 1, which wraps around");
    return {period, int(std::lround((phase - std::floor(phase)) * period) % period)};
  }

  /// How long in each period a door is `open` or a hazard `on`.
  int active_ticks(const Object& object, std::string_view state, const Cycle& cycle) {
    const int ticks = ticks_of(object, state);
    if (ticks == 0) warn(object, fmt::format("is never {}", state));
    if (ticks > cycle.period) warn(object, fmt::format("is {} for longer than its period", state));
    return std::min(ticks, cycle.period);
  }

  void add_machine(const Object& object) {
    const Box whole{object.area.min.from(origin_), object.area.max.from(origin_)};
    const Box box{bounds_of(map_).nearest(whole.min), bounds_of(map_).nearest(whole.max)};
    const auto is_thin = [](const Box& b) { return std::min(b.size().x, b.size().y) < thinnest; };
    if (is_thin(box)) {
      // A bad period is refused wherever it stands.
      if (object.property("period") && !object.property("switch")) cycle_of(object);
      warn(object, is_thin(whole) ? "has no area, and is ignored: draw it as a rectangle"
                                  : "is outside the map, and ignored");
      return;
    }
    if (object.askew) warn(object, "is not an upright rectangle: the box around it is used");
    const std::string& kind = object.class_word;
    if (kind == "jumppad") {
      map_.jump_pads.push_back(
          {box, bounded(object.number("height")), bounded(object.number("push", 0))});
    } else if (kind == "mover") {
      const Vec2 travel{bounded(object.number("dx", 0)), bounded(object.number("dy", 0))};
      map_.movers.push_back({whole, travel, cycle_of(object)});
      if (travel == Vec2{}) warn(object, "does not move: give it \"dx\" or \"dy\"");
    } else if (kind == "hazard") {
      const Cycle cycle = cycle_of(object);
      map_.hazards.push_back({box, active_ticks(object, "on", cycle), cycle});
    } else if (kind == "door") {
      map_.doors.push_back(door_of(object, box));
    } else {
      add_switch_box(object, box);
    }
  }

  void add_switch_box(const Object& object, const Box& box) {
    int index = int(map_.switches.size());
    if (!object.name.empty()) index = switch_by_name_.emplace(object.name, index).first->second;
    if (index == int(map_.switches.size())) map_.switches.emplace_back();
    map_.switches[index].boxes.push_back(box);
    switch_by_id_[object.id] = index;
  }

  Door door_of(const Object& object, const Box& box) {
    const Property* link = object.property("switch");
    // Tiled writes 0 for an object property that points at nothing.
    const bool unset = link && link->is_object_id && link->value == "0";
    if (!link || (unset && object.property("period"))) {
      const Cycle cycle = cycle_of(object);
      return {box, active_ticks(object, "open", cycle), cycle};
    }
    const auto& switches = link->is_object_id ? switch_by_id_ : switch_by_name_;
    const auto found = switches.find(keyword(link->value));
    if (found == switches.end()) {
      if (!warnings_.full()) warn(object, "never opens: " + missing_switch(*link));
      return {box};
    }
    const int ticks = ticks_of(object, "open");
    if (ticks == 0) warn(object, "shuts as soon as its switch is left");
    return {box, ticks, {}, found->second};
  }

  std::string missing_switch(const Property& link) const {
    if (link.is_object_id)
      return fmt::format("its switch, object {}, is missing", in_quotes(link.value));
    std::vector<std::string_view> names;
    for (const auto& [name, index] : switch_by_name_) {
      if (names.size() < max_switches) names.push_back(name);
    }
    std::string fault = fmt::format("its switch {} is missing", in_quotes(link.value));
    if (names.empty()) return fault;
    return fmt::format("{} (did you mean {}?)", fault, in_quotes(nearest_word(link.value, names)));
  }

  Map& map_;
  Point origin_;
  Warnings& warnings_;
  std::map<std::string, int> switch_by_name_;
  std::map<std::string, int> switch_by_id_;
};

std::string reason_to_ignore(const Object& object) {
  if (find_word(object.class_word, tile_classes)) {
    return in_quotes(object.class_word) + " is a class of tile: paint it on a tile layer";
  }
  if (!object.class_word.empty()) {
    return "unknown class " + with_suggestion(object.class_word, object_classes);
  }
  if (find_word(object.name, object_classes)) {
    return in_quotes(object.name) + " is its name, and should be its class (or type)";
  }
  return "it has no class";
}

}  // namespace

bool is_known(const Object& object, Warnings& warnings) {
  if (find_word(object.class_word, object_classes)) return true;
  if (!warnings.full()) {
    warnings.add("an object is ignored: " + reason_to_ignore(object), object.foot().from({}));
  }
  return false;
}

Area extent_of(const Object& object) {
  if (!is_rectangle(object.class_word)) {
    const Point foot = object.foot();
    return {{foot.x - item_room.x, foot.y - item_room.y}, {foot.x + item_room.x, foot.y}};
  }
  Area area = object.area;
  if (object.class_word == "mover") {
    const Point travel{bounded(object.number("dx", 0)), bounded(object.number("dy", 0))};
    area.include({object.area.min.x + travel.x, object.area.min.y + travel.y});
    area.include({object.area.max.x + travel.x, object.area.max.y + travel.y});
  }
  return area;
}

void add_objects(Map& map, const std::vector<Object>& objects, Point origin, Warnings& warnings) {
  Furnisher furnisher(map, origin, warnings);
  for (const bool switches : {true, false}) {
    for (const Object& object : objects) {
      if ((object.class_word == "switch") != switches) continue;
      within(object.place(), [&] { furnisher.add(object); });
    }
  }
}

}  // namespace rb::tiled
