#include "bots/lookahead/choices.h"

#include <algorithm>

#include "game/movement/tuning.h"

namespace rb::lookahead {
namespace {

using Tool = Press::Tool;
namespace cell = tactics::cell;

/// Tenths of a degree from the heading, in the order in which throws are tried.
constexpr std::array travel_throws{150, -100, 400, -350, 650, -600, 900};
constexpr int travel_throw_count = 4;
/// Only a plan's first press is played, so a fighter tries more throws for that one.
constexpr int extra_first_throws = 2;
/// A dodging throw is within this many tenths of a degree of square to the line of fire.
constexpr int dodge_scatter = 500;
/// The share of those throws that go against the body's motion, where they spoil a lead the most.
constexpr float reversing_share = 0.75F;
/// Each throw is off its angle by up to this, so that later searches find other holds.
constexpr int throw_scatter = 110;
/// A tug on a short rope speeds a traveller up, but does not move a fighter far enough to dodge.
constexpr float shortest_travel_rope = 1.5F;
constexpr float shortest_fight_rope = 2.5F;

class Chooser {
 public:
  Chooser(const State& state, Vec2 heading, const ChoiceRules& rules, nav::Simulator& simulator)
      : state_(state),
        body_(state.sim.body),
        heading_(heading),
        rules_(rules),
        simulator_(simulator) {}

  void add_steps() {
    const bool rising = body_.jump_rising && body_.jump_held;
    const bool on_rope = body_.hook.out() && body_.hook.state != HookState::in_player;
    const bool must_steer = !body_.grounded() && (rules_.fighting ? !rules_.first : rules_.last);
    for (const int side : {-1, 0, 1}) {
      if (side == 0 && must_steer) continue;
      const Buttons way = button::toward(side);
      const bool backward = float(side) * heading_.x < -0.5F && !rules_.fighting;
      // Going backward on the way is of use only as a brake.
      if (backward && float(side) * body_.velocity.x > -tuning.run_speed / 2) continue;
      if (on_rope) add({way, Tool::keep_hook});
      if (rising) add({.held = way, .jump_from = 0});
      if (!rising || rules_.fighting || side == 0) add({way});
      if (!rising && rules_.limits.jump && may_jump(side)) {
        add({.held = way, .jump_from = Press::jump_when_able});
      }
    }
    const Buttons onward = button::toward(std::abs(heading_.x) > 0.3F ? sign(heading_.x) : 0);
    const bool ladder = rules_.grid.is(cell::climbable, body_.position) && beside_ladder();
    if (ladder) add({button::up});
    if (ladder || (rules_.grid.is(cell::over_platform, body_.position) &&
                   (heading_.y > 0.2F || rules_.fighting))) {
      add({Buttons(button::down | (ladder ? 0 : onward))});
    }
  }

  void add_throws(Random& random) {
    if (rules_.fighting) {
      const bool sparing = rules_.last && !rules_.grid.is(cell::over_death, body_.position);
      const int count =
          sparing ? 1 : rules_.limits.fight_throws + (rules_.first ? extra_first_throws : 0);
      int thrown = 0;
      for (int tries = 0; tries < 2 * count - 1 && thrown < count; ++tries) {
        // One throw leads the way, and the others are for a sudden change of course.
        const bool leads = tries == 0 && heading_ != Vec2{};
        thrown += int(add_throw(leads ? off_heading(random.between(0, 600)) : swerve(random)));
      }
      return;
    }
    int thrown = 0;
    for (const int angle : travel_throws) {
      thrown += int(add_throw(off_heading(angle + random.between(-throw_scatter, throw_scatter))));
      if (thrown == travel_throw_count) break;
    }
  }

  /// A rocket at the floor behind the feet throws the body the other way.
  void add_rocket_jumps() {
    if (!state_.sim.armed() || !body_.grounded() || body_.jump_held) return;
    const int side = std::abs(heading_.x) > 0.3F ? sign(heading_.x) : 0;
    Press press{button::toward(side), Tool::rocket, aim_along({-heading_.x * 0.7F, 1})};
    press.ticks = std::uint8_t(rules_.press_ticks);
    if (!schedule(press, state_, rules_.turn_rate)) return;
    press.jump_from = press.aim_ticks;
    choices_.push_back(press);
  }

  const Choices& choices() const { return choices_; }

 private:
  bool add(Press press) {
    press.ticks = std::uint8_t(rules_.press_ticks);
    if (!schedule(press, state_, rules_.turn_rate)) return false;
    choices_.push_back(press);
    return true;
  }

  /// A positive angle is above the heading.
  Aim off_heading(int tenths) const {
    return turned(aim_along(heading_), heading_.x < 0 ? -tenths : tenths);
  }

  /// A move along the line of fire makes no shot miss, so one who dodges throws across it.
  Aim swerve(Random& random) const {
    if (rules_.line_of_fire == Vec2{}) {
      return turned({}, body_.grounded() ? random.between(200, 1600) : random.between(-600, 2400));
    }
    Vec2 across{-rules_.line_of_fire.y, rules_.line_of_fire.x};
    if ((dot(across, body_.velocity) > 0) == random.chance(reversing_share)) across = -across;
    if (body_.grounded() && across.y > 0) across = -across;
    return turned(aim_along(across), random.between(-dodge_scatter, dodge_scatter));
  }

  bool beside_ladder() const {
    const Map& map = simulator_.terrain().map();
    const auto [x, y] = tactics::TravelGrid::cell_at(body_.position);
    return map.tile(x, y) == Tile::ladder || map.tile(x, y + 1) == Tile::ladder ||
           map.tile(x, y - 1) == Tile::ladder;
  }

  /// Whether it may come to a floor or wall within the press.
  bool may_jump(int side) const {
    if (body_.stance != Stance::airborne || body_.coyote_ticks > 0) return true;
    const float seconds = float(rules_.press_ticks) * tick_seconds;
    const bool landing = body_.velocity.y > 0 && rules_.grid.is(cell::near_floor, body_.position);
    const Vec2 ahead{body_.velocity.x * seconds * 0.7F + float(side) * 0.6F, 0};
    return landing || (side != 0 && !rules_.grid.is(cell::open, body_.position + ahead));
  }

  bool add_throw(Aim aim) {
    const Vec2 way = direction(aim);
    Press press{button::toward(std::abs(way.x) > 0.15F ? sign(way.x) : 0), Tool::throw_hook, aim};
    if (!rules_.fighting && std::abs(heading_.x) > 0.3F)
      press.held = button::toward(sign(heading_.x));
    if (body_.jump_rising && body_.jump_held) press.jump_from = 0;
    if (body_.grounded() && !rules_.fighting && rules_.limits.jump) {
      press.jump_from = Press::jump_when_able;
    }
    press.ticks = std::uint8_t(rules_.press_ticks);
    if (!schedule(press, state_, rules_.turn_rate)) return false;

    // A ray is much cheaper than simulating a throw that misses.
    const Vec2 from = body_.centre() + body_.velocity * (float(press.aim_ticks) * tick_seconds);
    const std::optional<RayHit> hit =
        simulator_.terrain().ray(from, from + way * tuning.hook_reach, rules_.map_state);
    const float shortest = rules_.fighting ? shortest_fight_rope : shortest_travel_rope;
    if (!hit || !takes_hook(hit->surface) || hit->fraction * tuning.hook_reach < shortest) {
      return false;
    }
    choices_.push_back(press);
    return true;
  }

  const State& state_;
  const Body& body_;
  Vec2 heading_;
  const ChoiceRules& rules_;
  nav::Simulator& simulator_;
  Choices choices_;
};

}  // namespace

Choices choices_from(const State& state, Vec2 heading, const ChoiceRules& rules,
                     nav::Simulator& simulator, Random& random) {
  Chooser chooser(state, heading, rules, simulator);
  chooser.add_steps();
  if (rules.limits.hook) chooser.add_throws(random);
  if (rules.may_rocket_jump) chooser.add_rocket_jumps();
  return chooser.choices();
}

}  // namespace rb::lookahead
