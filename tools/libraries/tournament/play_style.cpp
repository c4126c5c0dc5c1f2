#include "tools/libraries/tournament/play_style.h"

#include <algorithm>

#include "game/movement/view_range.h"

namespace rb::tool {
namespace {

constexpr int travel_ticks = to_ticks(3);
constexpr float still_speed = 1;
constexpr float clear_sideways_speed = 4;
constexpr float near_range = 8;
constexpr float closing_near_range = 10;
/// The cosine of the widest angle off the aim at which an enemy can be a shot's target.
constexpr float target_cone = 0.7F;

bool in_view_range(Vec2 offset) {
  return std::abs(offset.x) <= view_size.x / 2 + view_lead &&
         std::abs(offset.y) <= view_size.y / 2 + view_lead;
}

/// The living enemy with the lowest cost. `cost(offset)` is negative to pass one over.
template <class Cost>
const TraceRow* best_enemy(std::span<const TraceRow> rows, const TraceRow& self, Cost cost) {
  const TraceRow* best = nullptr;
  float lowest = 0;
  for (const TraceRow& other : rows) {
    if (!other.alive || !are_enemies(self, other)) continue;
    const float value = cost(other.feet - self.feet);
    if (value < 0 || (best != nullptr && value >= lowest)) continue;
    best = &other;
    lowest = value;
  }
  return best;
}

}  // namespace

PlayStyle::PlayStyle(const MatchTrace& trace, Seat seat) {
  for (int index = 0; index < trace.ticks(); ++index) {
    const TraceRow& self = trace.at(index)[seat];
    living_ticks_ = self.alive ? living_ticks_ + 1 : 0;
    if (living_ticks_ < 2) continue;
    sample_movement(trace, index, seat);
    sample_spacing(trace.at(index), self);
    // The tick before, because a shot may have killed its target.
    if (self.fired) sample_shot(trace.at(index - 1), self);
  }
}

void PlayStyle::sample(StyleFeature feature, double value) {
  samples_[std::size_t(feature)] += {value, 1};
}

void PlayStyle::sample_movement(const MatchTrace& trace, int index, Seat seat) {
  const TraceRow& self = trace.at(index)[seat];
  const auto rate = [](bool happened) { return happened ? ticks_per_second : 0; };
  const float speed = length(self.velocity);
  sample(StyleFeature::speed, speed);
  sample(StyleFeature::still, int(speed < still_speed));
  sample(StyleFeature::airborne, int(!self.grounded));
  sample(StyleFeature::on_rope, int(self.hooked));
  sample(StyleFeature::takeoffs, rate(trace.at(index - 1)[seat].grounded && !self.grounded));
  const int side = std::abs(self.velocity.x) > clear_sideways_speed ? sign(self.velocity.x) : side_;
  sample(StyleFeature::reversals, rate(side == -side_ && side != 0));
  side_ = side;
  if (living_ticks_ > travel_ticks) {
    sample(StyleFeature::travel, distance(self.feet, trace.at(index - travel_ticks)[seat].feet));
  }
  sample(StyleFeature::shots, rate(self.fired));
}

void PlayStyle::sample_spacing(std::span<const TraceRow> rows, const TraceRow& self) {
  const TraceRow* enemy = best_enemy(rows, self, [](Vec2 offset) { return length(offset); });
  if (enemy == nullptr) return;
  const Vec2 offset = enemy->feet - self.feet;
  const float range = length(offset);
  sample(StyleFeature::enemy_range, range);
  sample(StyleFeature::enemy_near, int(range < near_range));
  if (!in_view_range(offset)) return;
  const float closing = dot(self.velocity, normalised(offset));
  sample(StyleFeature::closing, closing);
  if (range < closing_near_range) sample(StyleFeature::closing_near, closing);
  if (dot(direction(enemy->aim), normalised(-offset)) > target_cone) {
    sample(StyleFeature::closing_faced, closing);
  } else {
    closing_unfaced_ += {closing, 1};
  }
  sample(StyleFeature::height, offset.y);
}

void PlayStyle::sample_shot(std::span<const TraceRow> rows, const TraceRow& self) {
  sample(StyleFeature::firing_speed, length(self.velocity));
  sample(StyleFeature::shotgun, int(self.weapon == Weapon::shotgun));
  sample(StyleFeature::explosives, int(spec(self.weapon).explosion_radius > 0));
  sample(StyleFeature::railgun, int(self.weapon == Weapon::railgun));
  const Vec2 way = direction(self.aim);
  const TraceRow* target = best_enemy(rows, self, [&](Vec2 offset) {
    const bool ahead = in_view_range(offset) && dot(way, normalised(offset)) > target_cone;
    return ahead ? std::abs(cross(way, offset)) : -1;
  });
  if (target == nullptr) return;
  const Vec2 offset = target->feet - self.feet;
  sample(StyleFeature::firing_range, length(offset));
  sample(StyleFeature::firing_height, offset.y);
  sample(StyleFeature::from_behind, int(dot(direction(target->aim), offset) > 0));
  sample(StyleFeature::from_ahead, dot(target->velocity, normalised(-offset)));
}

std::vector<double> PlayStyle::means() const {
  std::vector<double> values(samples_.size());
  std::ranges::transform(samples_, values.begin(), &Share::fraction);
  values[std::size_t(StyleFeature::closing_faced)] -= closing_unfaced_.fraction();
  return values;
}

}  // namespace rb::tool
