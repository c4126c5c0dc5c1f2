#include "bots/nav/floors.h"

#include "bots/nav/floor_finder.h"
#include "game/movement/tuning.h"

namespace rb::nav {
namespace {

/// Feet differ from a spot's height by up to this, on a slope.
constexpr float height_slack = 0.95F;

/// A body this far past the floor's end still counts as on it.
float overhang_of(const Floor& floor) { return floor.narrow ? 0 : 0.2F; }

}  // namespace

Vec2 Floor::nearest_spot(float x) const {
  const auto after = std::ranges::lower_bound(spots, x, {}, &Vec2::x);
  if (after == spots.begin()) return *after;
  return after == spots.end() || x - after[-1].x < after->x - x ? after[-1] : *after;
}

float Floor::acceleration() const {
  return icy ? tuning.ice_acceleration : tuning.run_acceleration;
}

float Floor::deceleration() const { return icy ? tuning.ice_acceleration : tuning.run_braking; }

float Floor::run_up() const { return tuning.run_speed * tuning.run_speed / (2 * acceleration()); }

bool Floor::can_stop(float x, float speed) const {
  if (speed < 0 ? walled_left : walled_right) return true;
  const float room = speed < 0 ? x - left : right - x;
  return speed * speed / (2 * deceleration()) <= room;
}

Floors::Floors(const Terrain& terrain)
    : floors_(find_floors(terrain)),
      movers_(terrain.map().movers),
      first_mover_floor_(int(floors_.size() - movers_.size())),
      columns_(terrain.map().width) {
  for (int i = 0; i < first_mover_floor_; ++i) {
    const Floor& floor = floors_[i];
    const int last = std::min(int(floor.right + overhang_of(floor)), int(columns_.size()) - 1);
    for (int x = std::max(int(floor.left - overhang_of(floor)), 0); x <= last; ++x) {
      columns_[x].push_back({floor.nearest_spot(float(x) + 0.5F).y, i});
    }
  }
  for (auto& crossings : columns_) std::ranges::stable_sort(crossings, {}, &Crossing::y);
}

std::span<const Floors::Crossing> Floors::column(float x) const {
  return columns_[std::size_t(std::clamp(x, 0.0F, float(columns_.size() - 1)))];
}

int Floors::under_grounded(const Body& body) const {
  if (body.mover >= 0) return first_mover_floor_ + body.mover;
  const int index = at(body.position);
  if (index == no_floor) return no_floor;
  const Floor& floor = floors_[index];
  return floor.narrow && !floor.can_stop(body.position.x, body.velocity.x) ? no_floor : index;
}

int Floors::at(Vec2 feet) const {
  const std::span<const Crossing> crossings = column(feet.x);
  int nearest = no_floor;
  float least = height_slack + 1;
  auto crossing = std::ranges::lower_bound(crossings, feet.y - height_slack, {}, &Crossing::y);
  for (; crossing != crossings.end() && crossing->y < feet.y + height_slack; ++crossing) {
    const Floor& floor = floors_[crossing->floor];
    const float overhang = overhang_of(floor);
    if (feet.x < floor.left - overhang || feet.x > floor.right + overhang) continue;
    const float miss = std::abs(crossing->y - feet.y) + std::abs(floor.clamp(feet.x) - feet.x);
    if (miss < least) {
      least = miss;
      nearest = crossing->floor;
    }
  }
  return nearest;
}

int Floors::below(Vec2 feet) const {
  if (const int floor = at(feet); floor != no_floor) return floor;
  const std::span<const Crossing> crossings = column(feet.x);
  const auto next = std::ranges::lower_bound(crossings, feet.y - height_slack, {}, &Crossing::y);
  return next == crossings.end() ? no_floor : next->floor;
}

Vec2 Floors::shift(int floor, Tick tick) const {
  if (floor < first_mover_floor_) return {};
  const Mover& mover = movers_[floor - first_mover_floor_];
  return mover_box(mover, tick).min - mover.box.min;
}

}  // namespace rb::nav
