#include "bots/nav/navigator.h"

#include <algorithm>

#include "bots/nav/safe_time.h"

namespace rb::nav {
namespace {

constexpr float arrival_range = 0.5F;
/// The same, on a map that has no floor.
constexpr float resting_arrival_range = 1;
/// A goal that has moved farther than this along its floor gets a new route.
constexpr float goal_drift = 6;
constexpr int planning_pause_ticks = 20;
constexpr int recovery_pause_ticks = 6;
/// With no floor to get to, it looks for a better place this often.
constexpr int rest_ticks = 20;
/// It looks for a way off an unsafe floor when this little time is left, unless its plan leaves in
/// time; and then too at the last moment.
constexpr int leaving_ticks = 40;
constexpr int last_moment_ticks = 4;
/// A move onto an unsafe floor starts within this of its planned tick.
constexpr int punctuality_ticks = 12;
/// An edge that opens this much later than planned may no longer be the best.
constexpr int lateness_ticks = 50;
constexpr int ride_lookahead_ticks = 24;
/// A rider that would be moved this far along its mover is being pushed by something.
constexpr float jostle_tiles = 0.3F;
/// A move is broken off for a landing that is this many tiles nearer the goal.
constexpr float worth_breaking_off = 8;

/// In a narrow gap, a single step too many can be fatal.
bool stays_on_floor(Buttons buttons, const FollowContext& context) {
  if (!context.floors()[context.floor].narrow) return true;
  Simulator simulator(context.terrain, context.self.map_state);
  SimBody sim_body(context.self.body, context.tick());
  simulator.advance(sim_body, {buttons});
  return context.floors().under(sim_body.body) == context.floor;
}

Buttons brake(const FollowContext& context) {
  return context.self.body.on_ice ? button::toward(-sign(context.speed())) : 0;
}

}  // namespace

Navigator::Navigator(std::shared_ptr<const Terrain> terrain, std::shared_ptr<const Graph> graph,
                     const TravelStyle& style, std::uint64_t seed)
    : terrain_(std::move(terrain)),
      planner_(terrain_->map(), std::move(graph), style, Random(seed).next()),
      random_(~seed) {}

void Navigator::set_graph(std::shared_ptr<const Graph> graph) {
  forget_plan();
  planner_.set_graph(std::move(graph));
  if (goal_) destination_ = destination_of(*goal_, this->graph());
}

void Navigator::forget_plan() {
  plan_.reset();
  approach_.reset();
  plan_again_at_ = never;
  if (playing_) playing_->on_route = false;
}

void Navigator::go_to(const Goal& goal) {
  if (goal_ == goal) return;
  const Destination next = destination_of(goal, graph());
  if (!goal_ || next.spot.floor != destination_.spot.floor ||
      next.aerial_pickup != destination_.aerial_pickup ||
      std::abs(next.spot.x - planned_x_) > goal_drift) {
    if (playing_ && playing_->on_route) playing_->outdated = true;
    forget_plan();
  }
  goal_ = goal;
  destination_ = next;
  if (!plan_ || progress_ == Progress::arrived) progress_ = Progress::travelling;
}

void Navigator::stop() {
  goal_.reset();
  forget_plan();
  progress_ = Progress::idle;
}

void Navigator::reset() {
  playing_.reset();
  stop();
}

std::span<const EdgeId> Navigator::route() const {
  return plan_ ? std::span(plan_->route).subspan(next_) : std::span<const EdgeId>();
}

FollowContext Navigator::context_of(const SelfState& self) const {
  const int floor = graph().floors().under(self.body);
  const float shift = floor == no_floor ? 0 : graph().floors().shift(floor, self.map_state.tick).x;
  return {
      *terrain_, graph(), self, planner_.style().turn_rate, floor, self.body.position.x - shift};
}

RecoveryGoal Navigator::recovery_goal(const FollowContext& context) const {
  if (!goal_ || progress_ == Progress::unreachable) return {context.self.body.position};
  const auto move =
      std::ranges::find_if(route(), [&](EdgeId edge) { return !is_stride(graph().edges()[edge]); });
  const bool has_move = move != route().end();
  return {has_move ? graph().nodes()[graph().edges()[*move].to].position : goal_->position,
          destination_.spot.floor};
}

void Navigator::commit(Rollout rollout, const FollowContext& context, bool on_route) {
  auto program = std::make_shared<const Program>(rollout.program);
  const Move move{Playback(program->holds()), context.floor};
  playing_ = {std::move(program), move, std::move(rollout), 0, on_route};
}

void Navigator::finish_move(const FollowContext& context) {
  const bool on_route = playing_->on_route;
  playing_.reset();
  if (!on_route) {
    if (approach_) begin_approach();
    return;
  }
  approach_.reset();
  if (graph().nodes()[graph().edges()[route().front()].to].floor == context.floor) {
    ++next_;
  } else {
    forget_plan();
  }
}

void Navigator::review_move(const FollowContext& context) {
  Playing& playing = *playing_;
  if (playing.played == 0) return;
  if (playing.move.ends_on(context.floor, context.self.body)) {
    finish_move(context);
    return;
  }
  Rollout& rollout = playing.rollout;
  if (!rollout.outcome.landed) {
    // It is on its way to a rest off any floor, or resting there, for want of anything better.
    const bool pushed = playing.played > rollout.path.size() ||
                        rollout.path[playing.played - 1] != context.self.body.position;
    if (pushed) recover_again_at_ = std::min(recover_again_at_, context.tick());
    if (pushed || (playing.move.playback.finished() && context.tick() >= recover_again_at_)) {
      playing_.reset();
    }
    return;
  }
  if (playing.played < rollout.path.size() &&
      rollout.path[playing.played - 1] == context.self.body.position) {
    return;
  }
  // Something has pushed it: does the rest of the move still work?
  const int expected_damage = rollout.outcome.damage;
  Simulator simulator(*terrain_, context.self.map_state);
  rollout.path.clear();
  rollout.outcome =
      play_out(playing.move, sim_body_of(context.self), context.self.aim, context.turn_rate,
               simulator, graph().floors(),
               [&](const SimBody& sim_body) { rollout.path.push_back(sim_body.body.position); });
  playing.played = 0;
  if (!is_safe(rollout.outcome, expected_damage, recovery_goal(context), context)) playing_.reset();
}

void Navigator::break_off(const FollowContext& context) {
  const Vec2 goal = goal_->position;
  const Vec2 feet = context.self.body.position;
  const float bar = distance(playing_->rollout.outcome.body.position, goal) - worth_breaking_off;
  if (distance(feet, goal) > bar || context.self.body.grounded()) return;
  Rollout way = simulate_program(Program().then(1, button::toward(sign(goal.x - feet.x))), context);
  if (is_safe(way.outcome, 0, recovery_goal(context), context) &&
      distance(way.outcome.body.position, goal) < bar) {
    commit(std::move(way), context, false);
  }
}

Steering Navigator::play(const FollowContext& context) {
  Playback& playback = playing_->move.playback;
  const bool fires = playback.fires();
  const Playback::Controls controls = playback.next(context.self.aim, context.turn_rate);
  ++playing_->played;
  return {controls.buttons, controls.aim, fires};
}

Steering Navigator::recover_to_floor(const FollowContext& context) {
  const Body& body = context.self.body;
  const RecoveryGoal wanted = recovery_goal(context);
  if (goal_ && graph().nodes().empty()) {
    const bool there = distance(body.position, goal_->position) < resting_arrival_range;
    progress_ = there ? Progress::arrived : Progress::travelling;
  }
  if (context.tick() >= recover_again_at_) {
    if (std::optional<Rollout> way = recover(wanted, context)) {
      const bool safe = is_safe(way->outcome, 0, wanted, context);
      recover_again_at_ = context.tick() + (safe                  ? 0
                                            : way->outcome.landed ? recovery_pause_ticks
                                                                  : rest_ticks);
      commit(std::move(*way), context, false);
      return play(context);
    }
    recover_again_at_ = context.tick() + recovery_pause_ticks;
  }
  const NodeId near = graph().locate(body.position);
  const float x = near == no_node ? body.position.x : graph().nodes()[near].position.x;
  const Buttons hop = body.grounded() && !body.jump_held ? button::jump : 0;
  return {Buttons(button::toward(sign(x - body.position.x)) | hop |
                  (body.hook.caught() ? button::hook : 0))};
}

bool Navigator::stay_aboard(const FollowContext& context) {
  if (context.self.body.mover < 0 || context.tick() % 4 != 0) return true;
  const auto ride_on = [&](const Body& body, Tick tick) {
    Simulator simulator(*terrain_, context.self.map_state);
    SimBody sim_body{body, tick};
    for (int i = 0; i < ride_lookahead_ticks; ++i) simulator.advance(sim_body, {});
    return sim_body;
  };
  const auto aboard = [&](const SimBody& sim_body) {
    return sim_body.alive && graph().floors().under(sim_body.body) == context.floor;
  };
  const SimBody standing = ride_on(context.self.body, context.tick());
  const float carried_to = context.x + graph().floors().shift(context.floor, standing.tick).x;
  const bool jostled =
      context.speed() == 0 && std::abs(standing.body.position.x - carried_to) > jostle_tiles;
  if (standing.alive && !jostled) return true;

  for (const int side : {0, -1, 1}) {
    for (const int steered : {4, 10, 18}) {
      const Program hop = Program()
                              .then(steered, button::jump | button::toward(side))
                              .then(22 - steered, button::jump)
                              .then(1, 0);
      Rollout way = simulate_program(hop, context);
      if (!way.outcome.landed || way.outcome.floor != context.floor) continue;
      const SimBody after = ride_on(way.outcome.body, context.tick() + way.outcome.ticks);
      const float carried = way.outcome.x + graph().floors().shift(context.floor, after.tick).x;
      if (!aboard(after) || std::abs(after.body.position.x - carried) > 2 * jostle_tiles) continue;
      commit(std::move(way), context, false);
      return true;
    }
  }
  return standing.alive;
}

void Navigator::replan(const FollowContext& context) {
  approach_.reset();
  plan_ = planner_.plan(context.self, {context.floor, context.x}, destination_);
  plan_again_at_ = context.tick() + planning_pause_ticks;
  planned_x_ = destination_.spot.x;
  next_ = 0;
  progress_ = plan_ ? Progress::travelling : Progress::unreachable;
}

std::optional<float> Navigator::next_switch(const FollowContext& context) {
  for (; !route().empty(); ++next_) {
    const Edge& edge = graph().edges()[route().front()];
    if (!is_stride(edge)) break;
    const float x = graph().nodes()[edge.to].position.x;
    const int switch_index = graph().switch_at(edge.to);
    if (switch_index >= 0 && switch_at(*terrain_, context.self.body.position) != switch_index)
      return x;
  }
  return {};
}

Steering Navigator::stand(const FollowContext& context) const {
  const Floor& floor = graph().floors()[context.floor];
  const float skid = context.speed() * std::abs(context.speed()) / (2 * floor.deceleration());
  return {walk_to(floor.clamp(context.x + skid), context)};
}

std::optional<Rollout> Navigator::fumbled(const Edge& edge, const Rollout& sound,
                                          const FollowContext& context) {
  if (edge.kind != EdgeKind::jump || edge.timed() || !random_.chance(planner_.style().fumble)) {
    return {};
  }
  Program tapped;
  bool jumped = false;
  for (const ButtonHold& hold : sound.program.holds()) {
    const int held = jumped ? 0 : std::min<int>(hold.ticks, 3);
    tapped.add(held, hold.buttons);
    tapped.add(hold.ticks - held, hold.buttons & ~button::jump);
    jumped |= (hold.buttons & button::jump) != 0;
  }
  Rollout slip = simulate_program(tapped, context);
  const bool harmless = is_safe(slip.outcome, 0, recovery_goal(context), context);
  return harmless ? std::optional(std::move(slip)) : std::nullopt;
}

bool Navigator::must_leave(const FollowContext& context) const {
  const Floor& floor = graph().floors()[context.floor];
  if (!floor.unsafe || context.tick() < recover_again_at_) return false;
  const Tick deadline = safe_until(terrain_->map(), floor, context.self.map_state);
  if (deadline - context.tick() > leaving_ticks) return false;
  if (route().empty()) return true;
  if (graph().edges()[route().front()].needs_open_door(floor.door)) return false;
  return plan_->starts[next_] > deadline || deadline - context.tick() <= last_moment_ticks;
}

void Navigator::begin_approach() {
  const Edge& edge = graph().edges()[route().front()];
  const bool punctual = graph().floors()[graph().nodes()[edge.to].floor].unsafe;
  approach_.emplace(edge, punctual ? plan_->starts[next_] - punctuality_ticks : never);
}

Steering Navigator::launch(const FollowContext& context) {
  const EdgeId id = route().front();
  const Edge& edge = graph().edges()[id];
  if (!approach_) begin_approach();
  EdgeApproach::Advice advice = approach_->advise(context);
  progress_ = advice.waiting ? Progress::waiting : Progress::travelling;
  if (!advice.go && approach_->gives_up()) {
    planner_.penalise(id, context.tick());
    advice.go = improvise(edge, context);
    if (!advice.go) forget_plan();
  } else if (advice.go) {
    if (auto slip = fumbled(edge, *advice.go, context)) advice.go = std::move(slip);
  } else if (context.tick() >= plan_again_at_) {
    const bool punctual = graph().floors()[graph().nodes()[edge.to].floor].unsafe;
    const Tick late = plan_->starts[next_] + (punctual ? punctuality_ticks : lateness_ticks);
    if ((edge.timed() || punctual) && advice.opens_at.value_or(forever) > late) forget_plan();
  }
  if (!advice.go) return advice.steering;
  commit(std::move(*advice.go), context, true);
  return play(context);
}

Steering Navigator::travel(const FollowContext& context) {
  if (plan_) {
    const int expected = route().empty()
                             ? destination_.spot.floor
                             : graph().nodes()[graph().edges()[route().front()].from].floor;
    const bool fetched = route().empty() && destination_.aerial_pickup >= 0;
    if (fetched && progress_ != Progress::arrived) {
      progress_ = Progress::arrived;
      fetch_again_at_ = context.tick() + planning_pause_ticks;
    }
    if (fetched && context.tick() < fetch_again_at_) return stand(context);
    if (fetched || expected != context.floor) forget_plan();
  }
  if (!plan_ && context.tick() >= plan_again_at_) replan(context);
  if (!plan_) return stand(context);

  if (const std::optional<float> x = next_switch(context)) {
    return {button::toward(sign(*x - context.x))};
  }
  if (!route().empty()) return launch(context);
  const bool there = std::abs(destination_.spot.x - context.x) < arrival_range;
  progress_ = there ? Progress::arrived : Progress::travelling;
  return {walk_to(destination_.spot.x, context)};
}

Steering Navigator::steer(const SelfState& self) {
  const FollowContext context = context_of(self);
  if (playing_) review_move(context);
  if (playing_ && playing_->outdated && goal_ && context.tick() % recovery_pause_ticks == 0)
    break_off(context);
  if (playing_) return play(context);
  if (context.floor == no_floor || !stay_aboard(context)) return recover_to_floor(context);
  if (playing_) return play(context);
  const Steering steering = goal_ ? travel(context) : stand(context);
  if (playing_) return steering;
  if (must_leave(context)) return recover_to_floor(context);
  return stays_on_floor(steering.buttons, context) ? steering
                                                   : Steering{brake(context), steering.aim};
}

}  // namespace rb::nav
