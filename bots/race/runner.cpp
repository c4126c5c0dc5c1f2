#include "bots/race/runner.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "game/movement/tuning.h"
#include "game/simulation/tick.h"

namespace rb::race {
namespace {

/// Rays look for anchors in sectors from a little below the horizon on the right, over the top, to
/// the same on the left. Each sector gives at most one throw.
constexpr int first_ray_tenths = -200;
constexpr int ray_spacing_tenths = 40;
constexpr int sector_count = 11;
/// From the middle of a sector outward.
constexpr std::array<int, 5> rays_of_sector{2, 1, 3, 0, 4};
constexpr std::array<int, 3> rocket_aims{2700, 2400, 3000};
constexpr Buttons select_rocket = button::weapon1 << int(Weapon::rocket);

struct RunnerHooks : TickHooks {
  void deal(const Damage& damage) const {
    if (apply_damage(*runner, damage) && runner->vitals.health == 0) kill(*runner);
  }

  Runner* runner = nullptr;
  FixedVector<Damage, 4> pending_damage;
};

void add_throws(const Runner& runner, const Terrain& terrain, std::uint8_t ticks,
                PressList& presses) {
  const Body& body = runner.body;
  const bool must_release = body.hook.state != HookState::stowed;
  const Vec2 from = body.centre() + (must_release ? body.velocity * tick_seconds : Vec2{});
  for (int sector = 0; sector < sector_count; ++sector) {
    for (const int ray : rays_of_sector) {
      const int number = sector * int(rays_of_sector.size()) + ray;
      const Aim aim = turned({}, first_ray_tenths + number * ray_spacing_tenths);
      const auto hit =
          terrain.ray(from, from + direction(aim) * tuning.hook_reach, runner.map_state);
      if (!hit || !takes_hook(hit->surface)) continue;
      // A rope into the floor nearby pulls nowhere useful.
      if (hit->normal.y < 0 && hit->fraction < 0.5F) continue;
      for (const Buttons side : {button::left, button::right}) {
        presses.push_back({side, Press::Tool::throw_hook, aim, ticks});
      }
      break;
    }
  }
}

bool near_ladder(const Body& body, const Map& map) {
  const int x = int(body.position.x);
  const int y = int(body.centre().y);
  return map.tile(x - 1, y) == Tile::ladder || map.tile(x, y) == Tile::ladder ||
         map.tile(x + 1, y) == Tile::ladder;
}

/// Ticks into the press at which the aim has arrived, and a hook that was out has been let go.
int ticks_to_aim(const Runner& runner, const Press& press, int turn_rate) {
  const int turn = std::abs(turn_between(runner.aim, press.aim));
  const int turning = (turn + turn_rate - 1) / turn_rate - 1 - runner.free_aim_ticks;
  const bool releases =
      press.tool == Press::Tool::throw_hook && runner.body.hook.state != HookState::stowed;
  return std::max(turning, int(releases));
}

Buttons buttons_at(int tick, int aimed_at, const Press& press, const Body& body) {
  Buttons buttons = press.held;
  // A button must come up before it can act again.
  if (tick == 0 && body.jump_held && !body.jump_rising) buttons &= ~button::jump;
  const bool throws = press.tool == Press::Tool::throw_hook;
  const bool holds_on = throws && tick < aimed_at - 1 && body.hook.out();
  if (press.tool == Press::Tool::keep_hook || holds_on || (throws && tick >= aimed_at)) {
    buttons |= button::hook;
  }
  if (press.tool == Press::Tool::rocket && tick == aimed_at + 1) buttons |= button::fire;
  if (press.tool == Press::Tool::rocket && tick < aimed_at) buttons &= ~button::jump;
  return buttons;
}

}  // namespace

Runner::Runner(const Terrain& terrain) : Actor(fresh_racer(*terrain.map().start, terrain, {})) {
  // A racer waits at the start for as long as it likes.
  free_aim_ticks = ticks_per_second;
}

PressList presses_for(const Runner& runner, const Terrain& terrain, int ticks) {
  using enum Press::Tool;
  const Body& body = runner.body;
  const auto length = std::uint8_t(ticks);
  const Loadout& loadout = runner.loadout;
  const bool loaded = loadout.held == Weapon::rocket && loadout.magazine[int(Weapon::rocket)] > 0 &&
                      loadout.cooldown_ticks == 0;
  const Buttons arm = runner.has_rockets() && loadout.held != Weapon::rocket ? select_rocket : 0;
  PressList presses;
  for (const Buttons side : {arm, Buttons(button::left | arm), Buttons(button::right | arm)}) {
    const auto add = [&](Buttons more, Press::Tool tool, Aim aim = {}) {
      presses.push_back({Buttons(side | more), tool, aim, length});
    };
    add(0, none);
    add(button::jump, none);
    if (body.stance != Stance::airborne) add(button::down, none);
    if (near_ladder(body, terrain.map())) add(button::up, none);
    if (body.hook.out()) add(0, keep_hook);
    if (body.hook.caught()) add(button::down, keep_hook);
    if (!loaded || !body.grounded()) continue;
    for (const int tenths : rocket_aims) add(button::jump, rocket, turned({}, tenths));
  }
  add_throws(runner, terrain, length, presses);
  return presses;
}

bool play(Runner& runner, const Press& press, const Terrain& terrain, int turn_rate,
          std::vector<Runner>* played) {
  const Map& map = terrain.map();
  const int aimed_at = press.aims() ? ticks_to_aim(runner, press, turn_rate) : 0;
  if (aimed_at + 2 > press.ticks) return false;
  if (press.aims()) runner.aim = press.aim;
  runner.free_aim_ticks =
      press.aims() ? press.ticks - aimed_at - 2 : runner.free_aim_ticks + press.ticks;

  RunnerHooks hooks{.runner = &runner};
  Surroundings around{runner.map_state};
  const std::span<Runner, 1> actors(&runner, 1);
  Box gate = gate_box(map, runner.gate);
  for (int tick = 0; tick < press.ticks && !runner.finished(map); ++tick) {
    runner.input = {buttons_at(tick, aimed_at, press, runner.body), runner.aim};
    // The clock starts with the first button, and reloading a full weapon does nothing else.
    if (around.map_state.tick == 0 && runner.input.buttons == 0)
      runner.input.buttons = button::reload;
    const Vec2 before = runner.body.position;
    simulate_tick(actors, runner.rockets, terrain, around, hooks);
    if (!runner.alive) return false;
    if (!map.pickups.empty()) take_course_pickups(runner, before, map, [](int /*index*/) {});
    while (!runner.finished(map) && passed_through(gate, before, runner.body)) {
      gate = gate_box(map, ++runner.gate);
    }
    if (played != nullptr) played->emplace_back(runner).map_state = around.map_state;
  }
  runner.map_state = around.map_state;
  const bool missed = runner.body.hook.state == HookState::spent;
  return press.tool != Press::Tool::throw_hook || !missed;
}

std::vector<Input> inputs_of(std::span<const Runner> played, int turn_rate) {
  std::vector<Input> inputs(played.size());
  std::vector<Aim> wanted(played.size());
  std::optional<Aim> next;
  for (std::size_t i = played.size(); i-- > 0;) {
    const Actor& actor = played[i];
    if (actor.body.signalled(signal_bit::hook_fired) || actor.input.holds(button::fire)) {
      next = actor.input.aim;
    }
    // With nothing left to aim at, it looks where it goes.
    wanted[i] = next.value_or(turned({}, actor.body.velocity.x < 0 ? Aim::steps / 2 : 0));
  }
  Aim aim = wanted.empty() ? Aim{} : wanted.front();
  for (std::size_t i = 0; i < played.size(); ++i) {
    aim = turned_toward(aim, wanted[i], turn_rate);
    inputs[i] = {played[i].input.buttons, aim};
  }
  return inputs;
}

}  // namespace rb::race
