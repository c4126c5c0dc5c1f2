#include "bots/nav/navigator.h"

#include <algorithm>

namespace rb::nav {
namespace {

constexpr float arrival_range = 0.5F;
/// A goal that has moved farther than this along its floor gets a new route.
constexpr float goal_drift = 6;
constexpr int planning_pause_ticks = 20;
constexpr int recovery_pause_ticks = 6;
/// An edge that opens this much later than planned may no longer be the best.
constexpr int lateness_ticks = 50;
constexpr int ride_lookahead_ticks = 24;
/// A rider that would be moved this far along its mover is being pushed by something.
constexpr float jostle_tiles = 0.3F;
/// A move is broken off for a landing that is this many tiles nearer the goal.
constexpr float worth_breaking_off = 8;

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
  launcher_.reset();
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

Course Navigator::course_of(const Traveller& self) const {
  const int floor = graph().floors().under(self.body);
  const float shift = floor == no_floor ? 0 : graph().floors().shift(floor, self.moment.tick).x;
  return {
      *terrain_, graph(), self, planner_.style().turn_rate, floor, self.body.position.x - shift};
}

Refuge Navigator::refuge(const Course& course) const {
  if (!goal_ || progress_ == Progress::unreachable) return {course.self.body.position};
  const auto move =
      std::ranges::find_if(route(), [&](EdgeId edge) { return !is_stride(graph().edges()[edge]); });
  const bool has_move = move != route().end();
  return {has_move ? graph().nodes()[graph().edges()[*move].to].position : goal_->position,
          destination_.spot.floor};
}

void Navigator::commit(Rehearsal rehearsal, const Course& course, bool on_route) {
  playing_ = {{Playback(rehearsal.program), course.floor}, std::move(rehearsal), 0, on_route};
}

bool Navigator::attempt(const Program& program, const Traveller& self) {
  const Course course = course_of(self);
  Rehearsal rehearsal = rehearse(program, course);
  if (!is_safe(rehearsal.outcome, 0, refuge(course), graph())) return false;
  commit(std::move(rehearsal), course, false);
  return true;
}

void Navigator::finish_move(const Course& course) {
  const bool on_route = playing_->on_route;
  playing_.reset();
  if (!on_route) {
    if (launcher_) launcher_.emplace(graph().edges()[route().front()]);
    return;
  }
  launcher_.reset();
  if (graph().nodes()[graph().edges()[route().front()].to].floor == course.floor) {
    ++next_;
  } else {
    forget_plan();
  }
}

void Navigator::review_move(const Course& course) {
  Playing& playing = *playing_;
  if (playing.played == 0) return;
  if (playing.move.ends_on(course.floor)) {
    finish_move(course);
    return;
  }
  Rehearsal& rehearsal = playing.rehearsal;
  if (!rehearsal.outcome.landed) {
    // It only hangs there for want of anything better.
    if (playing.move.playback.finished() && course.tick() >= recover_again_at_) playing_.reset();
    return;
  }
  if (playing.played < rehearsal.path.size() &&
      rehearsal.path[playing.played - 1] == course.self.body.position) {
    return;
  }
  // Something has pushed it: does the rest of the move still work?
  const int expected_damage = rehearsal.outcome.damage;
  Sandbox sandbox(*terrain_, course.self.moment);
  rehearsal.path.clear();
  rehearsal.outcome = play_out(
      playing.move, ghost_of(course.self), course.self.aim, course.turn_rate, sandbox,
      graph().floors(), [&](const Ghost& ghost) { rehearsal.path.push_back(ghost.body.position); });
  playing.played = 0;
  if (!is_safe(rehearsal.outcome, expected_damage, refuge(course), graph())) playing_.reset();
}

void Navigator::break_off(const Course& course) {
  const Vec2 goal = goal_->position;
  const Vec2 feet = course.self.body.position;
  const float bar = distance(playing_->rehearsal.outcome.body.position, goal) - worth_breaking_off;
  if (distance(feet, goal) > bar || course.self.body.grounded()) return;
  Rehearsal way = rehearse(Program().then(1, button::toward(sign(goal.x - feet.x))), course);
  if (is_safe(way.outcome, 0, refuge(course), graph()) &&
      distance(way.outcome.body.position, goal) < bar) {
    commit(std::move(way), course, false);
  }
}

Steering Navigator::play(const Course& course) {
  Playback& playback = playing_->move.playback;
  const bool fires = playback.fires();
  const Playback::Beat beat = playback.next(course.self.aim, course.turn_rate);
  ++playing_->played;
  return {beat.buttons, beat.aim, fires};
}

Steering Navigator::find_footing(const Course& course) {
  const Body& body = course.self.body;
  const Refuge wanted = refuge(course);
  if (course.tick() >= recover_again_at_) {
    if (std::optional<Rehearsal> way = recover(wanted, course)) {
      const bool safe = is_safe(way->outcome, 0, wanted, graph());
      recover_again_at_ = course.tick() + (safe ? 0 : recovery_pause_ticks);
      commit(std::move(*way), course, false);
      return play(course);
    }
    recover_again_at_ = course.tick() + recovery_pause_ticks;
  }
  const NodeId near = graph().locate(body.position);
  const float x = near == no_node ? body.position.x : graph().nodes()[near].position.x;
  const Buttons hop = body.grounded() && !body.jump_held ? button::jump : 0;
  return {Buttons(button::toward(sign(x - body.position.x)) | hop |
                  (body.hook.caught() ? button::hook : 0))};
}

bool Navigator::stay_aboard(const Course& course) {
  if (course.self.body.mover < 0 || course.tick() % 4 != 0) return true;
  const auto ride_on = [&](const Body& body, Tick tick) {
    Sandbox sandbox(*terrain_, course.self.moment);
    Ghost ghost{body, tick};
    for (int i = 0; i < ride_lookahead_ticks; ++i) sandbox.advance(ghost, {});
    return ghost;
  };
  const auto aboard = [&](const Ghost& ghost) {
    return ghost.alive() && graph().floors().under(ghost.body) == course.floor;
  };
  const Ghost standing = ride_on(course.self.body, course.tick());
  const float carried_to = course.x + graph().floors().shift(course.floor, standing.tick).x;
  const bool jostled =
      course.speed() == 0 && std::abs(standing.body.position.x - carried_to) > jostle_tiles;
  if (standing.alive() && !jostled) return true;

  for (const int side : {0, -1, 1}) {
    for (const int steered : {4, 10, 18}) {
      const Program hop = Program()
                              .then(steered, button::jump | button::toward(side))
                              .then(22 - steered, button::jump)
                              .then(1, 0);
      Rehearsal way = rehearse(hop, course);
      if (!way.outcome.landed || way.outcome.floor != course.floor) continue;
      const Ghost after = ride_on(way.outcome.body, course.tick() + way.outcome.ticks);
      const float carried = way.outcome.x + graph().floors().shift(course.floor, after.tick).x;
      if (!aboard(after) || std::abs(after.body.position.x - carried) > 2 * jostle_tiles) continue;
      commit(std::move(way), course, false);
      return true;
    }
  }
  return standing.alive();
}

void Navigator::replan(const Course& course) {
  launcher_.reset();
  plan_ = planner_.plan(course.self, {course.floor, course.x}, destination_);
  plan_again_at_ = course.tick() + planning_pause_ticks;
  planned_x_ = destination_.spot.x;
  next_ = 0;
  if (plan_) planned_ticks_ = plan_->ticks;
  progress_ = plan_ ? Progress::travelling : Progress::unreachable;
}

std::optional<float> Navigator::next_switch(const Course& course) {
  for (; !route().empty(); ++next_) {
    const Edge& edge = graph().edges()[route().front()];
    if (!is_stride(edge)) break;
    const float x = graph().nodes()[edge.to].position.x;
    const int plate = graph().switch_at(edge.to);
    if (plate >= 0 && switch_at(*terrain_, course.self.body.position) != plate) return x;
  }
  return {};
}

Steering Navigator::stand(const Course& course) const {
  const Floor& floor = graph().floors()[course.floor];
  const float skid = course.speed() * std::abs(course.speed()) / (2 * floor.deceleration());
  return {walk_to(floor.clamp(course.x + skid), course)};
}

std::optional<Rehearsal> Navigator::fumbled(const Edge& edge, const Rehearsal& sound,
                                            const Course& course) {
  if (edge.kind != EdgeKind::jump || edge.timed() || !random_.chance(planner_.style().fumble)) {
    return {};
  }
  Program tapped;
  bool jumped = false;
  for (const Stretch& stretch : sound.program.stretches()) {
    const int held = jumped ? 0 : std::min<int>(stretch.ticks, 3);
    tapped.add(held, stretch.buttons);
    tapped.add(stretch.ticks - held, stretch.buttons & ~button::jump);
    jumped |= (stretch.buttons & button::jump) != 0;
  }
  Rehearsal slip = rehearse(tapped, course);
  const bool harmless = is_safe(slip.outcome, 0, refuge(course), graph());
  return harmless ? std::optional(std::move(slip)) : std::nullopt;
}

Steering Navigator::launch(const Course& course) {
  const EdgeId id = route().front();
  const Edge& edge = graph().edges()[id];
  if (!launcher_) launcher_.emplace(edge);
  Launcher::Advice advice = launcher_->advise(course);
  progress_ = advice.waiting ? Progress::waiting : Progress::travelling;
  if (!advice.go && launcher_->despairs()) {
    planner_.blame(id, course.tick());
    advice.go = improvise(edge, course);
    if (!advice.go) forget_plan();
  } else if (advice.go) {
    if (auto slip = fumbled(edge, *advice.go, course)) advice.go = std::move(slip);
  } else if (edge.timed() && course.tick() >= plan_again_at_ &&
             advice.opens_at.value_or(-never) > plan_->starts[next_] + lateness_ticks) {
    forget_plan();
  }
  if (!advice.go) return advice.steering;
  commit(std::move(*advice.go), course, true);
  return play(course);
}

Steering Navigator::travel(const Course& course) {
  if (plan_) {
    const int expected = route().empty()
                             ? destination_.spot.floor
                             : graph().nodes()[graph().edges()[route().front()].from].floor;
    const bool fetched = route().empty() && destination_.aerial_pickup >= 0;
    if (fetched) {
      progress_ = Progress::arrived;
      return stand(course);
    }
    if (expected != course.floor) forget_plan();
  }
  if (!plan_ && course.tick() >= plan_again_at_) replan(course);
  if (!plan_) return stand(course);

  if (const std::optional<float> x = next_switch(course)) {
    return {button::toward(sign(*x - course.x))};
  }
  if (!route().empty()) return launch(course);
  const bool there = std::abs(destination_.spot.x - course.x) < arrival_range;
  progress_ = there ? Progress::arrived : Progress::travelling;
  return {walk_to(destination_.spot.x, course)};
}

Steering Navigator::steer(const Traveller& self) {
  const Course course = course_of(self);
  if (playing_) review_move(course);
  if (playing_ && playing_->outdated && goal_ && course.tick() % recovery_pause_ticks == 0)
    break_off(course);
  if (playing_) return play(course);
  if (course.floor == no_floor || !stay_aboard(course)) return find_footing(course);
  if (playing_) return play(course);
  return goal_ ? travel(course) : stand(course);
}

}  // namespace rb::nav
