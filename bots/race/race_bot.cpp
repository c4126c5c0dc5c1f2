#include "bots/race/race_bot.h"

#include <algorithm>
#include <array>
#include <utility>

#include "bots/brain/skill.h"

namespace rb::race {
namespace {

/// After a finish or a slip, before it restarts.
constexpr int pause_ticks = to_ticks(1);
/// A run has about this many moves that a bot can botch.
constexpr float moves_per_run = 2.5F;

// clang-format off
constexpr std::array<RunStyle, brain::max_skill> run_styles{{
    // width, press ticks, turn rate (set by the skill), easy speed, throw cost, rest ticks, variety
    {5,  16, 0, 8,  14, 110, 6},
    {6,  14, 0, 11, 9,  70,  5},
    {7,  12, 0, 15, 5,  40,  4},
    {8,  11, 0, 23, 3,  14,  2},
    {10, 9,  0, 60, 2,  0,   1},
}};
// clang-format on

}  // namespace

RunStyle run_style(float skill) {
  const float place =
      std::clamp<float>(skill, brain::min_skill, brain::max_skill) - brain::min_skill;
  const RunStyle& low = run_styles[int(place)];
  const RunStyle& high = run_styles[std::min(int(place) + 1, brain::max_skill - 1)];
  const auto between = [&]<class T>(T RunStyle::* member) {
    return T(mix(float(low.*member), float(high.*member), place - float(int(place))));
  };
  return {between(&RunStyle::width),        between(&RunStyle::press_ticks),
          brain::skill_at(skill).turn_rate, between(&RunStyle::easy_speed),
          between(&RunStyle::throw_cost),   between(&RunStyle::rest_ticks),
          between(&RunStyle::variety)};
}

RaceBot::RaceBot(std::shared_ptr<const Terrain> terrain, std::shared_ptr<CourseField> field,
                 std::uint64_t seed)
    : terrain_(std::move(terrain)), field_(std::move(field)), random_(seed) {}

void RaceBot::plan(float skill, int thinking_ticks) {
  // A clumsy style may find no way. It then tries those above its own, and gives up after the best.
  const float style = skill + float(failed_plans_);
  if (style >= brain::max_skill + 1 || !next_run_.empty()) return;
  if (!planner_) planner_.emplace(terrain_, field_, run_style(style), random_.next());
  if (planner_->step(thinking_ticks)) return;
  // When a search fails, a run that worked before works again.
  next_run_ = planner_->inputs().empty() ? run_ : planner_->inputs();
  failed_plans_ += int(next_run_.empty());
  field_ = planner_->field();
  planner_.reset();
}

Input RaceBot::begin_run(const RaceView& view, float skill) {
  if (next_run_.empty()) return {0, view.aim};
  const brain::Skill hands = brain::skill_at(skill);
  const Aim aim = turned_toward(view.aim, next_run_.front().aim, hands.turn_rate);
  if (aim != next_run_.front().aim || !view.playing) return {0, aim};
  run_ = std::exchange(next_run_, {});
  // It takes care until it has a time.
  const bool slips = has_finished_ && random_.chance(hands.fumble * moves_per_run);
  slips_at_ = slips ? 1 + random_.below(int(run_.size())) : run_.size();
  played_ = 1;
  idle_ticks_ = 0;
  return run_.front();
}

Input RaceBot::think(const RaceView& view, float skill, int thinking_ticks) {
  plan(skill, thinking_ticks);
  has_finished_ = has_finished_ || view.finished;
  if (view.ready) return begin_run(view, skill);
  if (view.alive && played_ < slips_at_) return run_[played_++];
  played_ = slips_at_;
  const bool restarts = ++idle_ticks_ > pause_ticks;
  return {restarts ? button::restart : Buttons{0}, view.aim};
}

}  // namespace rb::race
