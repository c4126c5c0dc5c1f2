#include "game/map/tiled/course_objects.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "engine/core/text.h"
#include "game/map/course.h"
#include "game/map/validate.h"

namespace rb::tiled {
namespace {

/// A checkpoint or hint that is drawn as a line is made this thick.
constexpr float thinnest_gate = 0.25F;

struct DrawnCheckpoint {
  const Object* object = nullptr;
  Box box;
  double order = 0;
};

/// The part of the object that is inside the map. One that is only a point is as big as a goal.
std::optional<Box> area_in_map(const Object& object, const ObjectTarget& target) {
  Box whole{object.area.min.from(target.origin), object.area.max.from(target.origin)};
  if (whole.min == whole.max) whole = goal_box(whole.min);
  if (std::min(whole.size().x, whole.size().y) < thinnest_gate) {
    whole = whole.grown(thinnest_gate / 2);
  }
  const Box bounds = bounds_of(target.map);
  const Box box{bounds.nearest(whole.min), bounds.nearest(whole.max)};
  if (std::min(box.size().x, box.size().y) >= thinnest_gate / 2) return box;
  target.warn(object, "is outside the map, and ignored");
  return {};
}

/// Where `order` does not decide, the next checkpoint is the nearest, so that the order of the
/// objects in the file never does.
void add_in_order(std::vector<DrawnCheckpoint> left, const ObjectTarget& target) {
  Vec2 last = *target.map.start;
  std::optional<double> last_order;
  while (!left.empty()) {
    const auto next = std::ranges::min_element(left, {}, [&](const DrawnCheckpoint& drawn) {
      const Box& box = drawn.box;
      return std::tuple(drawn.order, distance(last, box.centre()), box.min.x, box.min.y);
    });
    if (next->order == last_order) {
      target.warn(*next->object,
                  fmt::format("shares its \"order\" of {:g} with another: the nearest comes first",
                              next->order));
    }
    target.map.checkpoints.push_back(next->box);
    last = next->box.centre();
    last_order = next->order;
    left.erase(next);
  }
}

void add_hint(const Object& object, const Box& box, const ObjectTarget& target) {
  const Property* property = object.property("text");
  std::string typed = property != nullptr ? property->value : "";
  std::ranges::replace(typed, '\n', ' ');
  const std::string text = clean_text(trimmed(typed), max_hint_bytes);
  if (text.empty()) {
    target.warn(object, "has no \"text\", and is ignored");
    return;
  }
  if (text != clean_text(trimmed(typed), 2 * max_hint_bytes)) {
    target.warn(object, fmt::format("has a text of over {} bytes, which is cut", max_hint_bytes));
  }
  target.map.hints.push_back({box, text});
}

}  // namespace

bool is_course_object(std::string_view class_word) {
  return class_word == "checkpoint" || class_word == "hint";
}

void add_course_objects(const ObjectTarget& target, Errors& errors) {
  std::vector<DrawnCheckpoint> checkpoints;
  for (const Object& object : target.played.things) {
    if (!is_course_object(object.class_word)) continue;
    if (!is_course(target.map)) {
      target.warn(object, "is ignored: only a map with a \"start\" and a \"goal\" can be raced");
      continue;
    }
    const std::optional<Box> box = area_in_map(object, target);
    if (!box) continue;
    errors.attempt(object.place(), [&] {
      if (object.class_word == "hint") return add_hint(object, *box, target);
      if (checkpoints.size() == max_checkpoints) {
        throw Error(
            fmt::format("the map has more checkpoints than the limit of {}", max_checkpoints));
      }
      checkpoints.push_back({&object, *box, object.number("order")});
    });
  }
  if (!checkpoints.empty()) add_in_order(std::move(checkpoints), target);
}

}  // namespace rb::tiled
