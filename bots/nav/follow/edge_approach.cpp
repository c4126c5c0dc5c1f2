#include "bots/nav/follow/edge_approach.h"

#include <algorithm>

#include "bots/nav/follow/recovery.h"
#include "bots/nav/safe_time.h"
#include "game/movement/tuning.h"

namespace rb::nav {
namespace {

/// A standing move is tried from this far off, as it often works without the stop.
constexpr float early_range = 1.6F;
/// A running move is tried from each tick's position within this of its start.
constexpr float running_slack = 0.5F;
/// A move may land this much short of its node; any amount beyond is as good.
constexpr float shortfall = 3;
constexpr int most_failures = 4;
constexpr int timed_failure_ticks = 20;
/// Where each further try starts from, relative to the first.
constexpr std::array<float, 5> shuffles{0, 0.09F, -0.09F, 0.2F, -0.2F};

/// Ticks to cover `tiles` from `speed`, both counted the same way, holding that way.
int running_ticks(float tiles, float speed, const Floor& floor) {
  const float lacking = std::max(tuning.run_speed - speed, 0.0F);
  return walking_ticks(std::max(tiles, 0.0F) + lacking * lacking / (2 * floor.acceleration()));
}

}  // namespace

float EdgeApproach::launch_x(const FollowContext& context) const {
  return context.graph.nodes()[edge_->from].position.x + edge_->offset;
}

bool EdgeApproach::gives_up() const {
  return failures_ >= (edge_->timed() ? 2 * most_failures : most_failures);
}

void EdgeApproach::fail(Tick tick) {
  if (edge_->timed() && tick - failed_at_ < timed_failure_ticks) return;
  failed_at_ = tick;
  ++failures_;
}

bool EdgeApproach::arrives(const Rollout& rollout, const FollowContext& context) const {
  const Outcome& outcome = rollout.outcome;
  const Node& to = context.graph.nodes()[edge_->to];
  if (!outcome.landed || outcome.floor != to.floor) return false;
  if (time_to_stay(outcome, context) < least_stay_ticks(context.floors()[to.floor])) return false;
  if (outcome.damage > edge_->damage + (edge_->damage > 0 ? 3 : 0)) return false;
  const bool fussy = failures_ == 0 || to.floor == context.floor;
  if (fussy && to.mover < 0 && std::abs(outcome.x - to.position.x) > shortfall) return false;
  if (fussy && outcome.ticks > edge_->ticks + 45) return false;
  const auto passes = [&](auto&& test) { return std::ranges::any_of(rollout.path, test); };
  if (edge_->pickup >= 0 &&
      !passes([&](Vec2 feet) { return context.graph.item_spot(edge_->pickup).taken_from(feet); })) {
    return false;
  }
  return !edge_->touch ||
         passes([&](Vec2 feet) { return switch_at(context.terrain, feet) == edge_->touch->index; });
}

std::optional<Rollout> EdgeApproach::try_after(int ticks, Buttons buttons,
                                               const FollowContext& context) const {
  const Body& body = context.self.body;
  // A button that is still down from the last move must come up before it can be pressed.
  if (body.jump_held || body.hook.state != HookState::stowed) ticks = std::max(ticks, 1);
  // Stopping in a narrow gap from a slightly different start may take a tick more or less of
  // running.
  const bool exact = context.floors()[context.graph.nodes()[edge_->to].floor].narrow;
  for (const int longer : {0, 1, -1}) {
    const ButtonHold& first = edge_->program.front();
    Program program;
    program.add(ticks, buttons);
    program.add(first.ticks + longer, first.buttons, first.aim);
    program.add(std::span(edge_->program).subspan(1));
    Rollout rollout = simulate_program(program, context);
    if (arrives(rollout, context)) return rollout;
    if (!exact) break;
  }
  return {};
}

std::optional<Rollout> EdgeApproach::try_at_a_run(const FollowContext& context) const {
  const Buttons forward = button::toward(edge_->run);
  Simulator simulator(context.terrain, context.self.map_state);
  SimBody sim_body = sim_body_of(context.self);
  std::vector<std::pair<float, int>> starts;
  for (int ticks = 0; ticks < ticks_per_second; ++ticks) {
    if (context.floors().under(sim_body.body) != context.floor) break;
    const float x =
        sim_body.body.position.x - context.floors().shift(context.floor, sim_body.tick).x;
    const float past = (x - launch_x(context)) * float(edge_->run);
    if (past > running_slack && ticks > 0) break;
    if (past > -running_slack) starts.emplace_back(std::abs(past), ticks);
    simulator.advance(sim_body, {forward});
    if (sim_body.body.velocity.x == 0) break;
  }
  std::ranges::sort(starts);
  starts.resize(std::min<std::size_t>(starts.size(), 6));
  for (const auto& [miss, ticks] : starts) {
    if (auto rollout = try_after(ticks, forward, context)) return rollout;
  }
  return {};
}

bool EdgeApproach::prepare_aim_and_weapon(int ticks_away, const FollowContext& context,
                                          Steering& steering) const {
  bool ready = true;
  if (const std::optional<Press> press = Playback(edge_->program).next_press()) {
    const int turn = std::abs(turn_between(context.self.aim, press->aim));
    const int ticks = ticks_away + press->in_ticks;
    if (ticks * context.turn_rate <= Aim::steps / 2 + 4 * context.turn_rate) {
      steering.aim = turned_toward(context.self.aim, press->aim, context.turn_rate);
    }
    ready = turn <= (ticks + 1) * context.turn_rate;
  }
  if (edge_->kind == EdgeKind::rocket_jump && ticks_away < 3 * switch_ticks) {
    steering.needs_weapon = true;
    if (context.self.loadout.held != Weapon::rocket)
      steering.buttons |= select_button(Weapon::rocket);
    ready = ready && sim_body_of(context.self).armed();
  }
  return ready;
}

void EdgeApproach::start_standing(const FollowContext& context, bool ready, Advice& advice) {
  const Floor& floor = context.floors()[context.floor];
  const float shuffle = shuffles[failures_ % shuffles.size()] * (floor.narrow ? 0.3F : 1);
  const float x = std::clamp(launch_x(context) + shuffle, floor.left, floor.right);
  const Buttons walking = walk_to(x, context);
  advice.steering.buttons |= walking;
  const float away = std::abs(x - context.x);
  const bool settled = walking == 0 && std::abs(context.speed()) < 0.5F;
  if (!ready || away > early_range || (!settled && context.tick() % 2 != 0)) return;
  advice.go = try_after(0, walking, context);
  if (!advice.go && settled) fail(context.tick());
}

void EdgeApproach::start_running(const FollowContext& context, bool ready, Advice& advice) {
  const Floor& floor = context.floors()[context.floor];
  const float way = float(edge_->run);
  const float room = (launch_x(context) - context.x) * way;
  const float speed = context.speed() * way;
  const float extra = 0.1F + 0.07F * float(failures_);
  const float mark = floor.clamp(launch_x(context) - way * (floor.run_up() + extra));
  const bool behind_mark = (mark - context.x) * way > -0.08F;
  const float braking = speed < 0 ? speed * speed / (2 * floor.deceleration()) : 0;
  const float top_speed_squared =
      std::max(speed, 0.0F) * speed + 2 * floor.acceleration() * (room + braking);
  const bool has_room =
      room > -0.15F && top_speed_squared >= 0.9F * tuning.run_speed * tuning.run_speed;
  if (behind_mark) backing_off_ = false;
  // Decided while it can still stop.
  const float deciding_room = std::max(speed, 0.0F) * speed / (2 * floor.deceleration()) + 0.6F;

  if (ready && !backing_off_ && (has_room || behind_mark)) {
    if (room > deciding_room) {
      advice.steering.buttons |= button::toward(edge_->run);
      return;
    }
    advice.go = try_at_a_run(context);
    if (advice.go) return;
    fail(context.tick());
    backing_off_ = true;
  } else if (ready && !tried_short_run_ && room > -running_slack) {
    tried_short_run_ = true;
    advice.go = try_at_a_run(context);
  }
  advice.steering.buttons |= walk_to(mark, context);
}

EdgeApproach::Advice EdgeApproach::advise(const FollowContext& context) {
  const Floor& floor = context.floors()[context.floor];
  const float tiles = launch_x(context) - context.x;
  const float way = float(edge_->run != 0 ? edge_->run : sign(tiles));
  const int ticks_away = edge_->run != 0 && tiles * way > 0
                             ? running_ticks(tiles * way, context.speed() * way, floor)
                             : walking_ticks(tiles);
  Advice advice{.opens_at = context.tick() + ticks_away};
  bool ready = true;
  if (edge_->timed() || *advice.opens_at < not_before_) {
    const Tick there = *advice.opens_at;
    const Tick earliest = std::max(there, not_before_);
    const auto wait = wait_for(*edge_, earliest, context.self.map_state, context.terrain.map());
    advice.opens_at = wait ? std::optional(earliest + *wait) : std::nullopt;
    ready = advice.opens_at == there;
    advice.waiting = !ready;
  }
  const int ticks_to_go = int(advice.opens_at.value_or(context.tick()) - context.tick());
  ready = prepare_aim_and_weapon(ticks_to_go, context, advice.steering) && ready;
  edge_->run == 0 ? start_standing(context, ready, advice) : start_running(context, ready, advice);
  return advice;
}

}  // namespace rb::nav
