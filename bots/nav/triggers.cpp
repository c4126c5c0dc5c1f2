#include "bots/nav/triggers.h"

#include <algorithm>
#include <ranges>

namespace rb::nav {
namespace {

/// What the hook flies in a tick, so that it cannot cross a door or track unnoticed.
constexpr float hook_slack = 2;
/// A machine this near still matters: to a wall jump, or to a start that is a little off.
constexpr float machine_slack = 0.25F;

}  // namespace

bool is_timed(const Shape& shape, const Map& map) {
  const Surface surface = surface_of(shape);
  if (surface != Surface::hazard) return surface == Surface::door || surface == Surface::mover;
  const Hazard& hazard = map.hazards[shape.index];
  return hazard.on_ticks < hazard.cycle.period;
}

TriggerDetector::TriggerDetector(const Terrain& terrain, std::vector<ItemSpot> items)
    : terrain_(terrain), items_(std::move(items)) {
  for (const Shape& shape : terrain.shapes().all()) {
    if (is_timed(shape, terrain.map()) || surface_of(shape) == Surface::door_switch) {
      mark_busy(shape.box);
    }
  }
  for (int i = 0; i < int(items_.size()); ++i) {
    if (items_[i].floor != no_floor) continue;
    aerial_.push_back(i);
    mark_busy({items_[i].feet, items_[i].feet});
  }
  std::ranges::stable_sort(aerial_, {}, [&](int item) { return items_[item].feet.x; });
}

void TriggerDetector::mark_busy(const Box& box) {
  const Map& map = terrain_.map();
  busy_.resize(map.tiles.size());
  const Box area = box.grown(hook_slack);
  const int right = std::min(int(area.max.x), map.width - 1);
  const int bottom = std::min(int(area.max.y), map.height - 1);
  for (int y = std::max(int(area.min.y), 0); y <= bottom; ++y) {
    for (int x = std::max(int(area.min.x), 0); x <= right; ++x) {
      busy_[std::size_t(y) * map.width + x] = 1;
    }
  }
}

void TriggerDetector::notice_body(const Body& body, Triggers& triggers) const {
  const Box box = body_box(body.position);
  const Box wide = box.grown(machine_slack);
  const std::span<const Shape> near = terrain_.shapes().near(body.centre());
  // Shapes are sorted by surface, with the machines last.
  for (const Shape& shape : std::views::reverse(near)) {
    const Surface surface = surface_of(shape);
    if (surface < Surface::mover) break;
    if (!overlap(wide, shape.box)) continue;
    if (surface == Surface::door_switch && overlap(box, shape.box)) {
      triggers.switch_index = shape.index;
    }
    if (surface == Surface::mover && body.signalled(signal_bit::wall_jumped)) {
      triggers.add_mover(shape.index);
    }
    triggers.gated = triggers.gated || is_timed(shape, terrain_.map());
  }
  const auto x_of = [&](int item) { return items_[item].feet.x; };
  auto item = std::ranges::lower_bound(aerial_, body.position.x - 1, {}, x_of);
  for (; item != aerial_.end() && x_of(*item) < body.position.x + 1; ++item) {
    if (*item == triggers.pickup || !items_[*item].taken_from(body.position)) continue;
    (triggers.pickup < 0 ? triggers.pickup : triggers.next_pickup) = std::int16_t(*item);
  }
}

void TriggerDetector::notice_hook(const Hook& hook, Triggers& triggers) const {
  const Vec2 before = hook.tip - direction(hook.aim) * hook_slack;
  const Box flown = enclosing({before, before}, {hook.tip, hook.tip}).grown(skin);
  for (const Shape& shape : terrain_.shapes().near(flown.centre())) {
    const bool stops_hook =
        surface_of(shape) == Surface::mover || surface_of(shape) == Surface::door;
    triggers.gated |= stops_hook && overlap(flown, shape.box);
  }
}

}  // namespace rb::nav
