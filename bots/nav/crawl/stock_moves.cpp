#include "bots/nav/crawl/stock_moves.h"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "game/movement/tuning.h"

namespace rb::nav {
namespace {

using button::toward;

/// Between the points in a flight at which it tries letting go or steering back.
constexpr int glide_ticks = 7;
constexpr int longest_glide_ticks = 4 * overtime_ticks;
/// Between the points on a ladder at which it tries getting off.
constexpr int rung_ticks = 13;
/// A wall jump waits for the rise to slow to this, to gain the most from the one before.
constexpr float wall_jump_rise = 7;

constexpr int first_swing_ticks = 14;
constexpr int swing_ticks = 6;
constexpr int most_releases = 9;
constexpr int most_swings = 3;
/// Between swings; long enough for the slowest aim to come round.
constexpr int swing_pause_ticks = 7;
constexpr float shortest_rope = 3.5F;
constexpr float anchor_spacing = 4;

bool ready_to_wall_jump(const Body& body) {
  return body.velocity.x == 0 && !body.grounded() && body.stance != Stance::climbing &&
         body.velocity.y > -wall_jump_rise;
}

/// Jumps from one start. Many of them meet the same wall, ladder, pad or teleporter, and each of
/// those is explored only once.
class Jumper {
 public:
  explicit Jumper(TrialRunner& runner) : runner_(runner) {}

  /// Holds toward `side` to the end. At up to `branches` points it also tries letting go or
  /// steering back.
  void glide(Trial trial, int side, Buttons keep, int branches) {
    const auto eventful = [&](const Body& body) { return finds_something(body, side); };
    for (const int end = trial.ticks + longest_glide_ticks; trial.ticks < end;) {
      if (!runner_.hold_until(trial, glide_ticks, keep | toward(side), eventful)) return;
      explore(trial, side, keep);
      const Body& body = trial.body();
      if (body.grounded() && body.velocity.x == 0) return;
      if (body.grounded() || branches <= 0) continue;
      runner_.finish(trial, keep | (--branches % 2 == 0 ? toward(-side) : 0));
    }
  }

  void climb(const Trial& from) {
    ladders_.push_back(ladder_beside(from.body(), terrain())->box.min);
    for (const Buttons way : {button::up, button::down}) {
      Trial trial = from;
      bool going = runner_.hold(trial, rung_ticks, way);
      while (going && trial.body().stance == Stance::climbing) {
        for (const int side : {-1, 1}) {
          runner_.finish(trial, toward(side) | (way == button::up ? button::jump : 0));
        }
        going = runner_.hold(trial, rung_ticks, way);
      }
      if (going && trial.left) runner_.finish(trial, 0);
    }
  }

 private:
  const Terrain& terrain() { return runner_.simulator().terrain(); }

  bool at_new_ladder(const Body& body) {
    const Shape* ladder = ladder_beside(body, terrain());
    return ladder != nullptr && std::ranges::find(ladders_, ladder->box.min) == ladders_.end();
  }
  bool at_new_wall(const Body& body, int side) const {
    return !wall_tried_[side > 0] && ready_to_wall_jump(body);
  }
  bool at_new_pad(const Body& body) const {
    return !pad_tried_ && body.signalled(signal_bit::thrown);
  }
  bool at_new_exit(const Body& body) const { return !exit_tried_ && body.teleported(); }
  /// Whether braking now would stop the body in a gap between machines.
  bool before_gap(const Body& body) const {
    if (!body.grounded()) return false;
    const float speed = body.velocity.x;
    const float braking = body.on_ice ? tuning.ice_acceleration : tuning.run_braking;
    const float skid = speed * std::abs(speed) / (2 * braking);
    const int floor = runner_.floors().at(body.position + Vec2{skid, 0});
    return floor != no_floor && runner_.floors()[floor].narrow;
  }
  bool finds_something(const Body& body, int side) {
    return at_new_wall(body, side) || at_new_pad(body) || at_new_exit(body) || before_gap(body) ||
           at_new_ladder(body);
  }

  void explore(const Trial& trial, int side, Buttons keep) {
    const Body& body = trial.body();
    if (at_new_ladder(body)) climb(trial);
    if (trial.left && before_gap(body)) runner_.finish(trial, toward(-side));
    if (at_new_wall(body, side)) {
      wall_tried_[side > 0] = keep != 0;
      bounce(trial, side);
    }
    if (at_new_pad(body)) {
      pad_tried_ = true;
      soar(trial);
    }
    if (at_new_exit(body)) {
      exit_tried_ = true;
      runner_.finish(trial, 0);
      glide(trial, -side, 0, 2);
    }
  }

  /// Jumps from wall to wall for as long as there is another.
  void bounce(Trial trial, int wall) {
    for (bool first = true;; wall = -wall, first = false) {
      const float height = trial.body().position.y;
      if (!runner_.hold(trial, 1, toward(wall))) return;
      if (!first) runner_.finish(trial, button::jump | toward(wall));
      const Buttons across = button::jump | toward(-wall);
      if (!runner_.hold_until(trial, overtime_ticks, across, ready_to_wall_jump)) return;
      if (trial.body().position.y > height - 0.25F) return;
    }
  }

  /// Rises from a pad for various times before steering either way.
  void soar(Trial trial) {
    const int end = trial.ticks + 2 * overtime_ticks;
    if (!runner_.hold(trial, 1, 0)) return;
    do {
      for (const int side : {-1, 1}) glide(trial, side, 0, 2);
      if (!runner_.hold(trial, glide_ticks + 3, 0)) return;
    } while (trial.body().velocity.y < 10 && trial.ticks < end);
    runner_.finish(trial, 0);
  }

  TrialRunner& runner_;
  std::vector<Vec2> ladders_;
  std::array<bool, 2> wall_tried_{};
  bool pad_tried_ = false;
  bool exit_tried_ = false;
};

void try_running(const Takeoff& takeoff, Jumper& jumper, TrialRunner& runner) {
  const Trial& start = takeoff.trial;
  const int run = takeoff.run;
  const bool at_brink = takeoff.at_brink(run);
  jumper.glide(start, run, button::jump, at_brink ? 6 : 3);
  for (const int rise_ticks : {2, 8}) {
    if (!at_brink && takeoff.even != (rise_ticks == 2)) continue;
    Trial hop = start;
    if (runner.hold(hop, rise_ticks, button::jump | toward(run))) {
      jumper.glide(hop, run, 0, at_brink ? 2 : 0);
    }
  }
  if (!at_brink) return;
  jumper.glide(start, run, 0, 5);
  Trial late = start;
  if (runner.hold(late, 4, toward(run))) jumper.glide(late, run, button::jump, 0);
}

void try_standing(const Takeoff& takeoff, Jumper& jumper, TrialRunner& runner) {
  const Trial& start = takeoff.trial;
  Trial rise = start;
  bool rising = true;
  for (const int wait_ticks : {1, 8, 8}) {
    rising = rising && runner.hold(rise, wait_ticks, button::jump);
    for (const int side : {-1, 1}) {
      const bool outward = takeoff.landmark && !takeoff.at_brink(-side);
      if (!rising || (rise.ticks == 1 && !takeoff.landmark)) break;
      jumper.glide(rise, side, button::jump, outward || takeoff.at_brink(side) ? 2 : 0);
    }
  }
  if (rising) runner.finish(rise, button::jump);
  if (ladder_beside(start.body(), runner.simulator().terrain()) != nullptr) jumper.climb(start);
  Trial drop = start;
  if (runner.hold(drop, 3, button::down) && drop.body().stance == Stance::airborne) {
    runner.finish(drop, 0);
    runner.finish(drop, button::down);
    for (const int side : {-1, 1}) jumper.glide(drop, side, 0, 1);
  }
  for (const int side : {-1, 1}) {
    if (takeoff.at_brink(side)) jumper.glide(start, side, 0, 3);
  }
}

/// Fires the hook along the trial's aim, steers, and lets go at each of many moments.
void swing(Trial trial, int side, int steer, int swings_left, TrialRunner& runner);

void swing_again(Trial trial, int side, int swings_left, TrialRunner& runner) {
  if (!runner.hold(trial, swing_pause_ticks, toward(side))) return;
  for (const int degrees : {42, 28, 58}) {
    const Aim aim = aim_toward(side, degrees);
    const std::optional<RayHit> anchor = runner.simulator().anchor(trial.sim_body, aim);
    if (anchor && distance(anchor->point, trial.body().centre()) > 2 * shortest_rope) {
      trial.aim = aim;
      swing(trial, side, side, swings_left, runner);
      return;
    }
  }
}

void swing(Trial trial, int side, int steer, int swings_left, TrialRunner& runner) {
  const Buttons held = button::hook | toward(steer);
  bool chained = --swings_left == 0 || steer != side;
  for (int release = 0; release < most_releases; ++release) {
    if (!runner.hold(trial, release == 0 ? first_swing_ticks : swing_ticks, held)) return;
    const Body& body = trial.body();
    if (!body.hook.caught()) {
      if (trial.triggers.teleported) runner.finish(trial, toward(side));
      return;
    }
    const bool stalled = length(body.velocity) < 5;
    if (!body.grounded()) {
      runner.finish(trial, toward(side));
      // Steering back is what gets round the end of a ledge and onto it.
      if (body.velocity.y < -8 && body.hook.tip.y > body.position.y - 5) {
        runner.finish(trial, toward(-side));
      }
    }
    if (stalled) {
      runner.finish(trial, button::jump | toward(-side));
      return;
    }
    const float ahead = (body.hook.tip.x - body.position.x) * side;
    if (!chained && ahead < 3 && body.velocity.x * side > 12) {
      chained = true;
      swing_again(trial, side, swings_left, runner);
    }
    // Past its anchor and slowing, it would only swing back.
    if (steer == side && ahead < 0 && body.velocity.x * side < 0) return;
  }
}

struct HookTries {
  bool both_steers = false;
  bool movers_only = false;
  int swings = 1;
};

void try_aims(const Trial& from, int side, std::initializer_list<int> angles, HookTries tries,
              TrialRunner& runner) {
  std::optional<Vec2> last;
  for (const int degrees : angles) {
    const Aim aim = aim_toward(side, degrees);
    const std::optional<RayHit> anchor = runner.simulator().anchor(from.sim_body, aim);
    if (!anchor || (tries.movers_only && anchor->surface != Surface::mover)) continue;
    if (distance(anchor->point, from.body().centre()) < shortest_rope) continue;
    if (last && distance(*last, anchor->point) < anchor_spacing) continue;
    last = anchor->point;
    Trial trial = from;
    trial.aim = aim;
    swing(trial, side, side, tries.swings, runner);
    if (tries.both_steers && degrees > 45) swing(trial, side, -side, 1, runner);
  }
}

}  // namespace

void try_jumps(const Takeoff& takeoff, TrialRunner& runner) {
  Jumper jumper(runner);
  (takeoff.run != 0 ? try_running : try_standing)(takeoff, jumper, runner);
}

void try_plain_jumps(const Takeoff& takeoff, int side, TrialRunner& runner) {
  if (takeoff.run == -side) return;
  const auto fly = [&](Trial trial, Buttons keep, std::initializer_list<int> let_go_after) {
    for (const int ticks : let_go_after) {
      if (!runner.hold(trial, ticks, keep | toward(side))) return;
      if (!trial.body().grounded()) runner.finish(trial, keep);
    }
    runner.finish(trial, keep | toward(side));
  };
  if (takeoff.at_brink(side)) fly(takeoff.trial, 0, {12});
  if (takeoff.run != 0) return fly(takeoff.trial, button::jump, {22});
  fly(takeoff.trial, button::jump, {10, 10});
  Trial rise = takeoff.trial;
  if (runner.hold(rise, 12, button::jump)) runner.finish(rise, button::jump | toward(side));
}

void try_falling(const Takeoff& takeoff, TrialRunner& runner) {
  for (const int side : {-1, 0, 1}) runner.finish(takeoff.trial, toward(side));
}

void try_hooks(const Takeoff& takeoff, bool movers_only, TrialRunner& runner) {
  const int run = takeoff.run;
  if (!takeoff.landmark && takeoff.even == (run == 0)) return;
  Trial leap = takeoff.trial;
  if (!runner.hold(leap, run != 0 ? 9 : 12, button::jump | toward(run))) return;
  if (run != 0) {
    const int swings = takeoff.at_brink(run) ? most_swings : 1;
    try_aims(leap, run, {14, 26, 38, 50, 64}, {false, movers_only, swings}, runner);
    return;
  }
  for (const int side : {-1, 1}) {
    // A floor that is too short for a run-up has only standing starts to cross a long gap with.
    const bool cramped = takeoff.brink_left && takeoff.brink_right;
    try_aims(leap, side, {85, 74, 62, 50, 36},
             {takeoff.landmark, movers_only, cramped ? most_swings : 1}, runner);
  }
}

void try_rocket_jumps(const Takeoff& takeoff, TrialRunner& runner) {
  const int run = takeoff.run;
  if (run != 0 ? !takeoff.at_brink(run) : !takeoff.landmark && !takeoff.even) return;
  Trial trial = takeoff.trial;
  trial.aim = run == 0 ? aim_toward(1, -90) : aim_toward(-run, -65);
  if (!runner.hold(trial, 1, button::jump | button::fire | toward(run))) return;
  if (run != 0) runner.finish(trial, button::jump | toward(run));
  for (const int wait_ticks : {10, 16}) {
    if (!runner.hold(trial, wait_ticks, button::jump | toward(run))) return;
    for (const int side : {-1, 1}) {
      if (side != run) runner.finish(trial, button::jump | toward(side));
    }
  }
  if (run == 0) runner.finish(trial, button::jump);
}

}  // namespace rb::nav
