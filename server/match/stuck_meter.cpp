#include "server/match/stuck_meter.h"

#include <algorithm>

#include "game/map/machinery.h"

namespace rb::server {
namespace {

constexpr float arrived_range = 1.5F;
constexpr float trail_spacing = 3;
constexpr std::size_t longest_trail = 64;
constexpr float waiting_range = 8;
/// A bot has moved on once its positions span this width, or this much more height than before.
constexpr float idle_width = 4;
constexpr float idle_height = 3;

int longest_wait(const Map& map, Vec2 feet) {
  int ticks = 0;
  const auto consider = [&](const Box& box, int period) {
    if (box.grown(waiting_range).contains(feet)) ticks = std::max(ticks, period);
  };
  for (const Mover& mover : map.movers) consider(mover_bounds(mover), mover.cycle.period);
  for (const Door& door : map.doors) consider(door.box, door.cycle.period);
  for (const Hazard& hazard : map.hazards) consider(hazard.box, hazard.cycle.period);
  return ticks;
}

}  // namespace

bool StuckMeter::reaches_new_ground(Vec2 feet) {
  const bool crossed = std::any_of(trail_.rbegin(), trail_.rend(), [&](Vec2 point) {
    return dot(point - feet, point - feet) < trail_spacing * trail_spacing;
  });
  if (crossed) return false;
  if (trail_.size() == longest_trail) trail_.erase(trail_.begin());
  trail_.push_back(feet);
  return true;
}

void StuckMeter::count(std::vector<int>& ticks) {
  std::vector<int>& others = &ticks == &pending_idle_ ? pending_blocked_ : pending_idle_;
  std::erase_if(others, [&](int tick) { return std::ranges::binary_search(ticks, tick); });
  stuck_ticks_ += int(ticks.size());
  ticks.clear();
}

void StuckMeter::watch_progress(Vec2 feet, std::optional<Vec2> destination) {
  const float left = destination ? distance(feet, *destination) : 0;
  if (destination != destination_) {
    // A change of mind is not progress, or a bot that dithers in a corner would never count.
    destination_ = destination;
    nearest_ = left;
    trail_.assign(1, trail_.empty() ? feet : trail_.back());
  }
  const bool nearer = left < nearest_ - 1;
  if (nearer) nearest_ = left;
  if (reaches_new_ground(feet) || nearer) {
    blocked_ticks_ = 0;
    pending_blocked_.clear();
  } else if (left >= arrived_range) {
    pending_blocked_.push_back(now_);
    ++blocked_ticks_;
  }
}

void StuckMeter::watch_activity(const Sample& sample) {
  const Box here{sample.feet, sample.feet};
  area_ = enclosing(area_.value_or(here), here);
  bool active = sample.shots != shots_;
  shots_ = sample.shots;
  if (area_->size().x > idle_width) {
    area_ = here;
    counted_height_ = 0;
    active = true;
  } else if (area_->size().y > counted_height_ + idle_height) {
    // The area is kept, so that a climb counts as moving on and a second bounce does not.
    counted_height_ = area_->size().y;
    active = true;
  }
  if (active) {
    idle_ticks_ = 0;
    pending_idle_.clear();
  } else {
    pending_idle_.push_back(now_);
    ++idle_ticks_;
  }
}

void StuckMeter::watch(const Map& map, const Sample& sample) {
  ++now_;
  if (!sample.playing) {
    const int so_far = stuck_ticks_;
    *this = {};
    stuck_ticks_ = so_far;
    return;
  }
  watch_progress(sample.feet, sample.destination);
  watch_activity(sample);
  const auto outlasts = [&](int ticks, int limit) {
    return ticks > limit && ticks > limit + longest_wait(map, sample.feet);
  };
  if (outlasts(blocked_ticks_, blocked_limit_ticks)) count(pending_blocked_);
  if (outlasts(idle_ticks_, idle_limit_ticks)) count(pending_idle_);
}

}  // namespace rb::server
