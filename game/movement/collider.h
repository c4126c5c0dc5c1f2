// The terrain as one step meets it: moving parts stand where they will be when the step ends.
#pragma once

#include <optional>
#include <utility>

#include "game/map/terrain.h"
#include "game/movement/body.h"

namespace rb {

struct Obstruction {
  Contact contact;
  Shape shape;
};

class Collider {
 public:
  /// The longest motion, along either axis, that `first_in_way` takes.
  static constexpr float longest_motion = 2;

  Collider(const Terrain& terrain, const MapState& map_state, bool through_platforms)
      : terrain_(terrain), map_state_(map_state), through_platforms_(through_platforms) {}

  [[gnu::noinline]] std::optional<Obstruction> first_in_way(Vec2 feet, Vec2 motion) const {
    const Box box = body_box(feet);
    const Box swept = enclosing(box, box.moved(motion)).grown(2 * skin);
    std::optional<Obstruction> first;
    const auto meet = [&](const Shape& shape) {
      const std::optional<Contact> contact = sweep(box, motion, shape);
      if (!contact || (first && contact->fraction >= first->contact.fraction)) return;
      if (surface_of(shape) == Surface::platform && contact->normal.y >= 0) return;
      first = {*contact, shape};
    };
    int last_mover = -1;  // The legs of one mover's track come together, and it is met once.
    for (const Shape& shape : terrain_.shapes_near(swept, map_state_.tick + 1)) {
      if (!overlap(swept, shape.box)) continue;
      if (surface_of(shape) <= (through_platforms_ ? Surface::ice : Surface::platform)) {
        meet(shape);
      } else if (surface_of(shape) != Surface::mover ||
                 std::exchange(last_mover, shape.index) != shape.index) {
        const std::optional<Shape> part = terrain_.obstacle(shape, map_state_, 1);
        if (part && overlap(swept, part->box)) meet(*part);
      }
    }
    return first;
  }

  /// Where the feet get to, going straight until something is in the way.
  Vec2 advance(Vec2 feet, Vec2 motion) const {
    const std::optional<Obstruction> hit = first_in_way(feet, motion);
    return feet + (hit ? on_grid(motion * hit->contact.fraction) : motion);
  }

 private:
  const Terrain& terrain_;
  const MapState& map_state_;
  bool through_platforms_;
};

}  // namespace rb
