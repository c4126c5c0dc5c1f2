#include "bots/nav/triggers.h"

namespace rb::nav {
namespace {

/// Half of what the hook flies in a tick, so that it cannot cross a track unnoticed.
constexpr float hook_slack = 1;
/// A mover this near still matters: to a wall jump, or to a start that is a little off.
constexpr float track_slack = 0.25F;

}  // namespace

TriggerDetector::TriggerDetector(const Terrain& terrain, std::vector<ItemSpot> pickups)
    : terrain_(terrain), pickups_(std::move(pickups)), busy_(terrain.map().tiles.size()) {
  const Map& map = terrain.map();
  const auto mark = [&](const Box& box) {
    const Box area = box.grown(body_height + track_slack);
    for (int y = std::max(int(area.min.y), 0); y <= std::min(int(area.max.y), map.height - 1);
         ++y) {
      for (int x = std::max(int(area.min.x), 0); x <= std::min(int(area.max.x), map.width - 1);
           ++x) {
        busy_[std::size_t(y) * map.width + x] = 1;
      }
    }
  };
  for (const Shape& shape : terrain.shapes().all()) {
    if (surface_of(shape) >= Surface::mover) mark(shape.box);
  }
  for (int i = 0; i < int(pickups_.size()); ++i) {
    if (pickups_[i].floor != no_floor) continue;
    aerial_.push_back(i);
    mark({pickups_[i].feet, pickups_[i].feet});
  }
}

void TriggerDetector::notice_body(const Body& body, Triggers& triggers) const {
  const Box box = body_box(body.position);
  for (const Shape& shape : terrain_.shapes().near(body.centre())) {
    const Surface surface = surface_of(shape);
    if (surface == Surface::mover && overlap(box.grown(track_slack), shape.box)) {
      triggers.add_mover(shape.index);
    } else if (surface > Surface::mover && overlap(box, shape.box)) {
      if (surface == Surface::door_switch) triggers.switch_index = shape.index;
      triggers.gated |= surface != Surface::door_switch;
    }
  }
  for (const int pickup : aerial_) {
    if (pickup == triggers.pickup || !pickups_[pickup].taken_from(body.position)) continue;
    (triggers.pickup < 0 ? triggers.pickup : triggers.next_pickup) = std::int16_t(pickup);
  }
}

void TriggerDetector::notice_hook(const Hook& hook, Triggers& triggers) const {
  for (const Shape& shape : terrain_.shapes().near(hook.tip)) {
    if (!shape.box.grown(hook_slack).contains(hook.tip)) continue;
    if (surface_of(shape) == Surface::mover) triggers.add_mover(shape.index);
    triggers.gated |= surface_of(shape) == Surface::door;
  }
}

}  // namespace rb::nav
