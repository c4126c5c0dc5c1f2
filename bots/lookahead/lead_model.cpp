#include "bots/lookahead/lead_model.h"

#include <algorithm>

#include "bots/lookahead/forecast.h"
#include "bots/lookahead/rough_forecast.h"
#include "game/movement/tuning.h"

namespace rb::lookahead {
namespace {

constexpr float delay_seconds = LeadModel::delay_ticks * tick_seconds;

/// How far a body moves during the delay if it stays on its rope. Three long steps are enough, and
/// cost far less than the simulation's thirteen.
Vec2 swing_motion(const Body& body) {
  constexpr int steps = 3;
  constexpr float seconds = delay_seconds / steps;
  Vec2 rope = body.hook.tip - body.centre();
  Vec2 velocity = body.velocity;
  Vec2 motion;
  for (int i = 0; i < steps; ++i) {
    const Vec2 before = velocity;
    velocity = swung(velocity, rope, seconds);
    const Vec2 moved = (before + velocity) * (seconds / 2);
    motion += moved;
    rope -= moved;
  }
  return motion;
}

}  // namespace

void LeadModel::follow(const Body& body, int tick, const tactics::TravelGrid& grid) {
  const Vec2 feet = body.position;
  Leads& expected = expected_[slot(tick)];
  if (tick > 0) {
    errors_[(tick - 1) % fight_press_ticks] = {feet - expected.plain, feet - expected.expert};
  }

  Vec2 motion = body.velocity * delay_seconds;
  if (body.stance == Stance::airborne && !body.hook.caught()) {
    motion.y += tuning.gravity * delay_seconds * delay_seconds / 2;
  }
  expected.plain = feet + motion;
  if (motion.y > 0 && !body.grounded()) expected.plain.y = grid.slide(feet, {0, motion.y}).y;

  expected.expert = body.hook.caught() ? feet + swing_motion(body) : expected.plain;
  if (!grid.is(tactics::cell::open, expected.expert)) {
    expected.expert = grid.slide(feet, expected.expert - feet);
  }
}

LeadModel::Errors LeadModel::coming_errors(const Body& body, int tick, Vec2 drift) const {
  const Vec2 steady = body.velocity * (fight_press_ticks * tick_seconds);
  Errors errors;
  for (int i = 1; i <= fight_press_ticks; ++i) {
    const float share = float(i) / fight_press_ticks;
    const Vec2 feet = body.position + mix(steady, drift, share) * share;
    const Leads& expected = expected_[slot(tick + i)];
    errors[i - 1] = {feet - expected.plain, feet - expected.expert};
  }
  return errors;
}

float instant_hit_chance(std::span<const LeadModel::Leads> errors, Vec2 line, float spread,
                         float expert_share) {
  const float per_size = 1 / (half_size_across(line) + spread);
  const auto chance = [&](Vec2 error) {
    // Only the error across the line of fire makes a shot miss, and a wide miss is the surer.
    const float across = std::abs(cross(line, error));
    return std::max(std::clamp(1.7F - across * per_size, 0.0F, 1.0F), 0.25F - 0.05F * across);
  };
  float sum = 0;
  for (const LeadModel::Leads& error : errors) {
    sum += (1 - expert_share) * chance(error.plain);
    if (expert_share > 0) sum += expert_share * chance(error.expert);
  }
  return sum / float(errors.size());
}

}  // namespace rb::lookahead
