#include "bots/brain/pull_planner.h"

#include "bots/lookahead/landing.h"
#include "game/movement/tuning.h"
#include "game/simulation/tick.h"

namespace rb::brain {
namespace {

constexpr int longest_pull_ticks = 48;
constexpr int release_step_ticks = 3;
/// The victim presses buttons of its own, so each tick of a pull makes its end less sure.
constexpr float certainty_kept = 0.985F;
constexpr int longest_fall_ticks = 30;
/// About half of those who have this long to fall save themselves with the hook.
constexpr float even_fall_ticks = 20;
/// After this long, a body that is falling out of reach of every hold counts as dead.
constexpr int hopeless_fall_ticks = 10;
/// The victim drags the bot too, so a landing must still work if it starts this much later.
constexpr int slack_ticks = 2;

constexpr auto pull_buttons =
    std::to_array<Buttons>({button::left, button::right, button::down, button::left | button::jump,
                            button::right | button::jump});

struct PullHooks : TickHooks {
  std::span<const Target> aimed_targets(Seat /*seat*/) const { return {&victim, 1}; }
  static void deal(const Damage& /*damage*/) {}

  Target victim{1};
  FixedVector<Damage, 2> pending_damage;
};

/// A quick test by the grid alone, which spares most falls from being simulated.
bool falls_toward_death(const tactics::TravelGrid& grid, const Body& body) {
  constexpr int steps = 6;
  constexpr float seconds = longest_fall_ticks * tick_seconds / steps;
  Vec2 feet = body.position;
  Vec2 velocity = body.velocity;
  for (int i = 0; i < steps && !body.grounded(); ++i) {
    velocity.y += tuning.gravity * seconds;
    if (grid.is(tactics::cell::open, feet + Vec2{velocity.x * seconds, 0}))
      feet.x += velocity.x * seconds;
    const Vec2 below = feet + Vec2{0, velocity.y * seconds};
    if (grid.is(tactics::cell::open, below)) {
      feet = below;
    } else if (velocity.y > 0) {
      return grid.is(tactics::cell::near_death, feet);
    }
  }
  return grid.is(tactics::cell::over_death, feet) && !grid.is(tactics::cell::in_leap, feet);
}

float chance_of_no_rescue(int fall_ticks) {
  const float time = float(fall_ticks) / even_fall_ticks;
  return 1 / (1 + time * time);
}

/// The chance that a body which is let go here dies before its own hook catches anything. It is 0
/// when that would not be more than `least`.
float death_chance(const BrainContext& context, Body body, Tick tick, float least) {
  if (body.life_state != LifeState::alive) return 1;
  const tactics::TravelGrid& grid = context.tactical_map.grid();
  if (!falls_toward_death(grid, body)) return 0;
  Surroundings around{context.now.self.map_state};
  around.map_state.tick = tick;
  for (int ticks = 1; ticks <= longest_fall_ticks && !body.grounded(); ++ticks) {
    if (chance_of_no_rescue(ticks) <= least) break;
    step_in_place(body, {}, context.terrain(), around);
    ++around.map_state.tick;
    const bool hopeless = ticks >= hopeless_fall_ticks && body.velocity.y > 0 &&
                          grid.is(tactics::cell::over_death, body.position) &&
                          !grid.is(tactics::cell::in_leap, body.position);
    if (body.life_state != LifeState::alive || hopeless) return chance_of_no_rescue(ticks);
  }
  return 0;
}

/// Tries each moment to let go of a pull with these buttons, and returns the best.
std::optional<Pull> try_pull(const BrainContext& context, std::array<Actor, 2> actors, Buttons held,
                             Tick tick, float least_chance) {
  const Body& own = actors[0].body;
  const Body& victim = actors[1].body;
  actors[0].input.buttons = button::hook | held;
  FixedVector<Projectile, 1> projectiles;
  Surroundings around{context.now.self.map_state};
  around.map_state.tick = tick;
  PullHooks hooks;
  std::optional<Pull> best;
  float certainty = 1;
  for (int ticks = 0; ticks <= longest_pull_ticks && certainty > least_chance; ++ticks) {
    const bool dead = victim.life_state != LifeState::alive;
    if (dead || ticks % release_step_ticks == 0) {
      const float chance =
          certainty * death_chance(context, victim, tick + ticks, least_chance / certainty);
      if (chance > least_chance && can_land(context, own, tick + ticks)) {
        best = {held, ticks, chance};
        least_chance = chance;
      }
    }
    if (dead || own.life_state != LifeState::alive) break;
    hooks.victim.position = victim.position;
    simulate_tick(actors, projectiles, context.terrain(), around, hooks);
    certainty *= certainty_kept;
  }
  return best;
}

}  // namespace

bool can_land(const BrainContext& context, Body own, Tick tick) {
  if (own.life_state != LifeState::alive) return false;
  own.hook = {.state = HookState::spent};
  nav::Simulator simulator(context.terrain(), context.now.self.map_state);
  lookahead::State state{{own, tick}, context.now.self.aim};
  lookahead::LandingRules rules{context.graph(), context.node, context.skill.turn_rate,
                                context.now.vitals.health, false};
  const auto lands_unhurt_from = [&](int ticks) {
    while (state.sim.alive && state.sim.tick < tick + ticks) simulator.advance(state.sim, {});
    if (!state.sim.alive) return false;
    const auto landing = lookahead::find_landing(state, rules, simulator);
    return landing && landing->damage + state.sim.damage == 0;
  };
  if (lands_unhurt_from(own.grounded() ? 0 : slack_ticks)) return true;
  rules.hook = true;
  // A landing that needs the hook must leave more time, since the victim is often in its way.
  return context.swings() && lands_unhurt_from(slack_ticks + context.skill.reaction_ticks / 3);
}

std::optional<Pull> plan_pull(const BrainContext& context, const Body& own, const Body& victim,
                              Tick tick, float least_chance) {
  std::array<Actor, 2> actors{{{.body = own, .alive = true}, {.body = victim, .alive = true}}};
  actors[0].body.hook = {.tip = victim.centre(), .holder = 1, .state = HookState::in_player};
  actors[1].body.hook = {};
  std::optional<Pull> best;
  for (const Buttons held : pull_buttons) {
    if ((held & button::jump) != 0 && !own.grounded()) continue;
    const float to_beat = best ? best->chance : least_chance;
    if (const auto better = try_pull(context, actors, held, tick, to_beat)) best = better;
  }
  return best;
}

}  // namespace rb::brain
