#include "bots/brain/zone_sense.h"

namespace rb::brain {
namespace {

constexpr int zone_foresight_ticks = to_ticks(4);

}  // namespace

bool stays_in_zone(const Observation& now, Vec2 point) {
  return !now.zone || now.zone->holds(point, now.tick() + zone_foresight_ticks);
}

std::optional<Vec2> zone_refuge(const BrainContext& context, std::optional<Vec2> destination) {
  const Observation& now = context.now;
  if (context.node == nav::no_node ||
      (stays_in_zone(now, now.feet()) && stays_in_zone(now, destination.value_or(now.feet())))) {
    return {};
  }
  return now.zone->centre;
}

}  // namespace rb::brain
