#include "server/match/stuck_meter.h"

namespace rb::server {
namespace {

constexpr float arrived_range = 1.5F;
constexpr float trail_spacing = 3;
constexpr std::size_t longest_trail = 64;
constexpr float waiting_range = 8;

int longest_wait(const Map& map, Vec2 feet) {
  int ticks = 0;
  const auto consider = [&](const Box& box, int period) {
    if (box.grown(waiting_range).contains(feet)) ticks = std::max(ticks, period);
  };
  for (const Mover& mover : map.movers) {
    consider(enclosing(mover.box, mover.box.moved(mover.travel)), mover.cycle.period);
  }
  for (const Door& door : map.doors) consider(door.box, door.cycle.period);
  for (const Hazard& hazard : map.hazards) consider(hazard.box, hazard.cycle.period);
  return ticks;
}

}  // namespace

bool StuckMeter::gets_on(Vec2 feet, Vec2 destination) {
  const float left = distance(feet, destination);
  if (destination != destination_) {
    // A change of mind is not progress, or a bot that dithers in a corner would never count.
    destination_ = destination;
    nearest_ = left;
    trail_.assign(1, trail_.empty() ? feet : trail_.back());
  }
  const bool nearer = left < nearest_ - 1;
  if (nearer) nearest_ = left;
  const bool new_ground = std::none_of(trail_.rbegin(), trail_.rend(), [&](Vec2 point) {
    return dot(point - feet, point - feet) < trail_spacing * trail_spacing;
  });
  if (new_ground) {
    if (trail_.size() == longest_trail) trail_.erase(trail_.begin());
    trail_.push_back(feet);
  }
  return nearer || new_ground || left < arrived_range;
}

void StuckMeter::watch(const Map& map, Vec2 feet, std::optional<Vec2> destination) {
  if (!destination || gets_on(feet, *destination)) {
    spell_ticks_ = counted_ticks_ = 0;
    return;
  }
  ++spell_ticks_;
  if (spell_ticks_ > patience_ticks && spell_ticks_ > patience_ticks + longest_wait(map, feet)) {
    stuck_ticks_ += spell_ticks_ - counted_ticks_;
    counted_ticks_ = spell_ticks_;
  }
}

}  // namespace rb::server
