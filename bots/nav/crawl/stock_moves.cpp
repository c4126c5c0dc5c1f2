#include "bots/nav/crawl/stock_moves.h"

#include <algorithm>
#include <initializer_list>

namespace rb::nav {
namespace {

using button::toward;

/// Between the points in a flight at which it tries letting go or steering back.
constexpr int glide_ticks = 7;
constexpr int most_glide_branches = 6;
/// Between the points on a ladder at which it tries getting off.
constexpr int rung_ticks = 13;
/// A wall jump waits for the rise to slow to this, to gain the most from the one before.
constexpr float wall_jump_rise = 7;

constexpr int swing_ticks = 6;
constexpr int most_releases = 9;
constexpr int most_swings = 3;
/// Between swings; long enough for the slowest aim to come round.
constexpr int swing_pause_ticks = 7;
constexpr float shortest_rope = 3.5F;
constexpr float anchor_spacing = 3;

bool against_wall(const Body& body) {
  return body.velocity.x == 0 && !body.grounded() && body.stance != Stance::climbing;
}

/// Trials from one start. Many of them meet the same wall, ladder or pad; each is explored once.
class Legs {
 public:
  explicit Legs(TrialRunner& runner) : runner_(runner) {}

  /// Holds toward `side` to the end, branching off to let go and to steer back.
  void glide(Trial trial, int side, Buttons keep, int branches = most_glide_branches) {
    const auto eventful = [&](const Body& body) { return finds_something(body, side); };
    for (int leg = 0; trial.ticks < 4 * overtime_ticks; ++leg) {
      if (!runner_.hold_until(trial, glide_ticks, keep | toward(side), eventful)) return;
      explore(trial, side, keep);
      if (trial.body().grounded() && trial.body().velocity.x == 0) return;
      if (leg >= branches || trial.body().grounded()) continue;
      runner_.finish(trial, keep);
      runner_.finish(trial, keep | toward(-side));
    }
  }

  void climb(const Trial& from) {
    ladders_.push_back(ladder_beside(from.body(), terrain())->box.min);
    for (const Buttons way : {button::up, button::down}) {
      Trial trial = from;
      if (!runner_.hold(trial, rung_ticks, way)) continue;
      while (trial.body().stance == Stance::climbing) {
        for (const int side : {-1, 1}) {
          runner_.finish(trial, toward(side) | (way == button::up ? button::jump : 0));
        }
        if (!runner_.hold(trial, rung_ticks, way)) return;
      }
      if (trial.left) runner_.finish(trial, 0);
    }
  }

 private:
  const Terrain& terrain() { return runner_.simulator().terrain(); }

  bool at_new_ladder(const Body& body) {
    const Shape* ladder = ladder_beside(body, terrain());
    return ladder != nullptr && std::ranges::find(ladders_, ladder->box.min) == ladders_.end();
  }
  bool at_new_wall(const Body& body, int side) const {
    return !wall_tried_[side > 0] && against_wall(body) && body.velocity.y > -wall_jump_rise;
  }
  bool at_new_pad(const Body& body) const {
    return !pad_tried_ && body.signalled(signal_bit::thrown);
  }
  bool finds_something(const Body& body, int side) {
    return at_new_wall(body, side) || at_new_pad(body) || at_new_ladder(body);
  }

  void explore(const Trial& trial, int side, Buttons keep) {
    if (at_new_ladder(trial.body())) climb(trial);
    if (at_new_wall(trial.body(), side)) {
      wall_tried_[side > 0] = keep != 0;
      bounce(trial, side);
    }
    if (at_new_pad(trial.body())) {
      pad_tried_ = true;
      soar(trial);
    }
  }

  /// Jumps from wall to wall for as long as there is another.
  void bounce(Trial trial, int wall) {
    const auto at_wall = [](const Body& body) {
      return against_wall(body) && body.velocity.y > -wall_jump_rise;
    };
    for (bool first = true;; wall = -wall, first = false) {
      const float height = trial.body().position.y;
      if (!runner_.hold(trial, 1, toward(wall))) return;
      if (!first) runner_.finish(trial, button::jump | toward(wall));
      if (!runner_.hold_until(trial, overtime_ticks, button::jump | toward(-wall), at_wall)) return;
      if (trial.body().position.y > height - 0.5F) return;
    }
  }

  /// Rises from a pad for various times before steering either way.
  void soar(Trial trial) {
    if (!runner_.hold(trial, 1, 0)) return;
    do {
      for (const int side : {-1, 1}) glide(trial, side, 0, 2);
      if (!runner_.hold(trial, glide_ticks + 3, 0)) return;
    } while (trial.body().velocity.y < 10 && trial.ticks < 2 * overtime_ticks);
    runner_.finish(trial, 0);
  }

  TrialRunner& runner_;
  std::vector<Vec2> ladders_;
  std::array<bool, 2> wall_tried_{};
  bool pad_tried_ = false;
};

void try_running(const Trial& start, int run, bool at_brink, Legs& legs, TrialRunner& runner) {
  legs.glide(start, run, button::jump);
  for (const int rise_ticks : {2, 8}) {
    Trial hop = start;
    if (runner.hold(hop, rise_ticks, button::jump | toward(run))) legs.glide(hop, run, 0, 2);
  }
  if (!at_brink) return;
  legs.glide(start, run, 0);
  Trial late = start;
  if (runner.hold(late, 4, toward(run))) legs.glide(late, run, button::jump, 0);
}

void try_standing(const Trial& start, Legs& legs, TrialRunner& runner) {
  Trial rise = start;
  for (const int wait_ticks : {1, 8, 8}) {
    if (!runner.hold(rise, wait_ticks, button::jump)) break;
    for (const int side : {-1, 1}) legs.glide(rise, side, button::jump, rise.ticks == 1 ? 3 : 1);
  }
  runner.finish(start, button::jump);
  if (ladder_beside(start.body(), runner.simulator().terrain()) != nullptr) legs.climb(start);
  Trial drop = start;
  if (runner.hold(drop, 3, button::down) && drop.body().stance == Stance::airborne) {
    runner.finish(drop, 0);
    runner.finish(drop, button::down);
    for (const int side : {-1, 1}) legs.glide(drop, side, 0, 3);
  }
}

/// Fires the hook along the trial's aim, steers, and lets go at each of many moments.
void swing(Trial trial, int side, int steer, int swings, TrialRunner& runner);

void swing_again(Trial trial, int side, int swings, TrialRunner& runner) {
  if (!runner.hold(trial, swing_pause_ticks, toward(side))) return;
  for (const int degrees : {42, 28, 58}) {
    const Aim aim = aim_toward(side, degrees);
    const std::optional<RayHit> anchor = runner.simulator().anchor(trial.sim_body, aim);
    if (anchor && distance(anchor->point, trial.body().centre()) > 2 * shortest_rope) {
      trial.aim = aim;
      swing(trial, side, side, swings + 1, runner);
      return;
    }
  }
}

void swing(Trial trial, int side, int steer, int swings, TrialRunner& runner) {
  const Buttons held = button::hook | toward(steer);
  if (!runner.hold(trial, swing_ticks + 2, held)) return;
  bool chained = swings >= most_swings || steer != side;
  for (int release = 0; release < most_releases; ++release) {
    if (!runner.hold(trial, swing_ticks, held) || !trial.body().hook.caught()) return;
    const Body& body = trial.body();
    const bool stalled = length(body.velocity) < 5;
    if (!body.grounded()) {
      runner.finish(trial, toward(side));
      if (swings == 1 && (body.velocity.y < 0 || stalled)) runner.finish(trial, toward(-side));
    }
    if (stalled) {
      runner.finish(trial, button::jump | toward(-side));
      return;
    }
    if (!chained && (body.hook.tip.x - body.position.x) * side < 2.5F &&
        body.velocity.x * side > 12) {
      chained = true;
      swing_again(trial, side, swings, runner);
    }
  }
}

void try_aims(const Trial& from, int side, std::initializer_list<int> angles, bool both_steers,
              bool movers_only, TrialRunner& runner) {
  std::optional<Vec2> last;
  for (const int degrees : angles) {
    const Aim aim = aim_toward(side, degrees);
    const std::optional<RayHit> anchor = runner.simulator().anchor(from.sim_body, aim);
    if (!anchor || (movers_only && anchor->surface != Surface::mover)) continue;
    if (distance(anchor->point, from.body().centre()) < shortest_rope) continue;
    if (last && distance(*last, anchor->point) < anchor_spacing) continue;
    last = anchor->point;
    Trial trial = from;
    trial.aim = aim;
    swing(trial, side, side, 1, runner);
    if (both_steers && degrees > 45) swing(trial, side, -side, 1, runner);
  }
}

}  // namespace

void try_jumps(const Trial& start, int run, int at_brink, TrialRunner& runner) {
  Legs legs(runner);
  if (run != 0) {
    try_running(start, run, at_brink == run || at_brink == 2, legs, runner);
    return;
  }
  try_standing(start, legs, runner);
  for (const int side : {-1, 1}) {
    if (at_brink == side || at_brink == 2) legs.glide(start, side, 0, 3);
  }
}

void try_hooks(const Trial& start, int run, bool movers_only, TrialRunner& runner) {
  Trial leap = start;
  if (!runner.hold(leap, run != 0 ? 9 : 12, button::jump | toward(run))) return;
  if (run != 0) {
    try_aims(leap, run, {14, 26, 38, 50, 64}, false, movers_only, runner);
    return;
  }
  for (const int side : {-1, 1}) {
    try_aims(leap, side, {85, 74, 62, 50, 36}, true, movers_only, runner);
  }
}

void try_rocket_jumps(const Trial& start, int run, TrialRunner& runner) {
  Trial trial = start;
  trial.aim = run == 0 ? aim_toward(1, -90) : aim_toward(-run, -65);
  if (!runner.hold(trial, 1, button::jump | button::fire | toward(run))) return;
  for (const int wait_ticks : {4, 14, 12}) {
    if (!runner.hold(trial, wait_ticks, button::jump | toward(run))) return;
    for (const int side : {-1, 1}) runner.finish(trial, button::jump | toward(side));
  }
  if (run == 0) runner.finish(trial, button::jump);
}

}  // namespace rb::nav
