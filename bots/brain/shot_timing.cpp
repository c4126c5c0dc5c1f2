#include "bots/brain/shot_timing.h"

#include <algorithm>
#include <utility>

#include "bots/lookahead/forecast.h"

namespace rb::brain {
namespace {

constexpr int oldest_sight_ticks = 18;
constexpr float learning_rate = 0.08F;
/// A motion that the opponent is in for less than this share of its time is not waited for.
constexpr float least_share = 0.12F;
constexpr float worth_waiting = 0.2F;
constexpr float hovering_speed = 10;

}  // namespace

ShotTiming::Motion ShotTiming::motion_of(const Body& body) {
  if (body.hook.caught()) return Motion::on_rope;
  if (body.stance != Stance::airborne) return Motion::on_ground;
  if (std::abs(body.velocity.y) < hovering_speed) return Motion::near_top;
  return body.velocity.y < 0 ? Motion::rising : Motion::falling;
}

void ShotTiming::watch(const BrainContext& context) {
  if (!context.target_in_sight() || is_walker(context.target->seat)) return;
  const Track& target = *context.target;
  const Sight earlier = std::exchange(sights_[next_sight_++ % sights_.size()],
                                      {target.body, target.seen_at, target.seat});
  if (earlier.seat != target.seat || target.seen_at - earlier.tick > oldest_sight_ticks) return;

  Surroundings around{context.now.self.map_state};
  lookahead::Forecast forecast(earlier.body, earlier.tick, context.terrain(), around);
  const Vec2 error = forecast.at(target.seen_at).position - target.body.position;
  const Vec2 line = normalised(target.body.centre() - context.now.eye());
  const bool hit = std::abs(cross(line, error)) < lookahead::half_size_across(line);
  for (int motion = 0; motion < motion_count; ++motion) {
    Habit& habit = habits_[target.seat][motion];
    const bool was = Motion(motion) == motion_of(earlier.body);
    habit.share = mix(habit.share, float(was), learning_rate / 4);
    if (was) habit.foreseen = mix(habit.foreseen, float(hit), learning_rate);
  }
}

bool ShotTiming::is_good_moment(const Track& target) const {
  if (is_walker(target.seat)) return true;
  const auto& habits = habits_[target.seat];
  const float now = habits[int(motion_of(target.body))].foreseen;
  return std::ranges::none_of(habits, [&](const Habit& other) {
    return other.share > least_share && other.foreseen > now + worth_waiting;
  });
}

}  // namespace rb::brain
