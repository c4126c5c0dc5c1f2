#include "bots/lookahead/landing.h"

#include <algorithm>

#include "bots/nav/safe_time.h"
#include "game/movement/tuning.h"

namespace rb::lookahead {
namespace {

constexpr std::uint8_t landing_press_ticks = 10;
constexpr int most_landing_presses = 12;
/// A hang counts once it has lasted this many presses, by when the swing has lost its speed.
constexpr int hanging_presses = 3;
/// A body goes on for this long before it brakes, since its hook may still be pulling.
constexpr float braking_delay_seconds = 2 * tick_seconds;

/// Whether the box touches lava, or nearly does.
bool meets_lava(const Terrain& terrain, const Box& box) {
  const Box room = box.grown(0.3F);
  return std::ranges::any_of(terrain.shapes().near(room.centre()), [&](const Shape& shape) {
    return surface_of(shape) == Surface::lava && overlap(room, shape);
  });
}

/// Whether nothing can harm a body that holds on, both where it is and where its rope takes it.
bool holds_on_safely(const Body& body, const Terrain& terrain) {
  if (!nav::clear_of_machinery(terrain, body.position)) return false;
  if (body.hook.state != HookState::in_ground) return true;
  const Vec2 rest = body.hook.tip + Vec2{0, tuning.rope_shortest + body_height / 2};
  return nav::clear_of_machinery(terrain, rest) && !meets_lava(terrain, body_box(rest));
}

bool stands_safely(const State& state, const LandingRules& rules) {
  const Body& body = state.sim.body;
  if (!can_rest(body, rules.graph) || state.sim.rocket.full()) return false;
  const int floor = rules.graph.floors().under(body);
  return rules.onward == nav::no_node ||
         rules.graph.connects(rules.graph.nearest_node(floor, body.position.x), rules.onward);
}

/// Plays `first`, and then holds its buttons until the body is safe.
std::optional<Landing> try_landing(State state, Press press, const LandingRules& rules,
                                   nav::Simulator& simulator) {
  const Body& body = state.sim.body;
  const int damage_before = state.sim.damage;
  Landing landing;
  int hanging = 0;
  bool thrown = false;
  press.ticks = landing_press_ticks;
  if (!schedule(press, state, rules.turn_rate)) return {};
  for (int count = 0; count < most_landing_presses; ++count) {
    bool safe = false;
    int played = 0;
    // The last press ends as soon as the body is safe, so that it does not run off again.
    play(press, state, simulator, [&](const Body& moved) {
      if (safe) return;
      ++played;
      thrown = thrown || moved.signalled(signal_bit::thrown);
      landing.damage = state.sim.damage - damage_before;
      safe = state.sim.alive && moved.grounded() && stands_safely(state, rules);
    });
    if (state.sim.damage >= rules.health || (!safe && !state.sim.alive)) return {};
    press.ticks = std::uint8_t(played);
    landing.presses.push_back(press);
    // A mover may carry a body that hangs from it into anything.
    hanging = body.hook.state == HookState::in_ground ? hanging + 1 : 0;
    const bool holds_on = hanging >= hanging_presses || body.stance == Stance::climbing;
    if (safe || (holds_on && holds_on_safely(body, simulator.terrain()))) return landing;
    if (press.tool != Press::Tool::none && !body.hook.out()) return {};
    if (body.grounded() && body.velocity.x == 0) return {};
    if (press.tool == Press::Tool::throw_hook) press = {press.held, Press::Tool::keep_hook};
    press.ticks = landing_press_ticks;
  }
  return thrown ? std::optional(landing) : std::nullopt;
}

}  // namespace

bool can_rest(const Body& body, const nav::Graph& graph) {
  const int index = graph.floors().under(body);
  if (index == nav::no_floor) return false;
  const nav::Floor& floor = graph.floors()[index];
  const float brakes_at = body.position.x + body.velocity.x * braking_delay_seconds;
  return floor.mover < 0 && !floor.unsafe && floor.can_stop(brakes_at, body.velocity.x);
}

std::optional<Landing> find_landing(const State& state, const LandingRules& rules,
                                    nav::Simulator& simulator) {
  if (stands_safely(state, rules)) return Landing{};
  const Body& body = state.sim.body;
  std::optional<Landing> best;
  const auto unhurt = [&](const Press& press) {
    const std::optional<Landing> landing = try_landing(state, press, rules, simulator);
    if (landing && (!best || landing->damage < best->damage)) best = landing;
    return best && best->damage == 0;
  };

  if (body.hook.out() && unhurt({.tool = Press::Tool::keep_hook})) return best;
  const int side = body.velocity.x < 0 ? -1 : 1;
  const std::uint8_t jump = body.jump_held ? 0 : Press::no_jump;
  for (const int way : {0, side, -side}) {
    if (unhurt({.held = button::toward(way), .jump_from = jump})) return best;
  }
  if (!rules.hook) return best;
  for (const float lean : {0.7F, 0.0F, -0.7F, 2.5F}) {
    const Aim aim = aim_along({lean * float(side), -1});
    if (!simulator.anchor(state.sim, aim)) continue;
    if (unhurt({.tool = Press::Tool::throw_hook, .aim = aim})) return best;
  }
  return best;
}

}  // namespace rb::lookahead
