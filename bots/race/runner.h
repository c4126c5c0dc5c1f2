// An imagined racer, and the presses that the search tries on it.
#pragma once

#include <span>
#include <vector>

#include "engine/core/fixed_vector.h"
#include "game/simulation/course_rules.h"

namespace rb::race {

/// A few ticks of held buttons.
struct Press {
  /// What it does with the aim.
  enum class Tool : std::uint8_t { none, keep_hook, throw_hook, rocket };

  Buttons held = 0;
  Tool tool = Tool::none;
  Aim aim;  ///< Of a throw or a rocket.
  std::uint8_t ticks = 0;

  constexpr bool aims() const { return tool == Tool::throw_hook || tool == Tool::rocket; }
};
using PressList = FixedVector<Press, 64>;

/// It meets exactly what a racer with the same buttons meets in a match, until it dies.
struct Runner : Actor {
  Runner() = default;
  /// At the start.
  explicit Runner(const Terrain& terrain);

  bool finished(const Map& map) const { return gate == gate_count(map); }
  bool has_rockets() const { return usable(loadout, Weapon::rocket); }

  MapState map_state;  ///< Its tick is the run's time.
  FixedVector<Projectile, 3> rockets;
  int gate = 0;            ///< The next.
  Aim aim;                 ///< As last used.
  int free_aim_ticks = 0;  ///< Since then, in which it could have been turning.
};

/// The presses that are worth trying. Throws go only where something takes the hook.
PressList presses_for(const Runner& runner, const Terrain& terrain, int ticks);

/// Plays the press until it ends, or the runner finishes or dies. Returns false when it died, or
/// when the press did nothing that a simpler one does not. Unless `played` is null, it gets the
/// runner after each tick, with the input that it played.
bool play(Runner& runner, const Press& press, const Terrain& terrain, int turn_rate,
          std::vector<Runner>* played = nullptr);

/// The inputs of these ticks, with an aim that turns to each throw and shot no faster than allowed.
std::vector<Input> inputs_of(std::span<const Runner> played, int turn_rate);

}  // namespace rb::race
