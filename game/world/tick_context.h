// What every part of a tick works on. Only for use inside game/world.
#pragma once

#include <vector>

#include "game/world/event.h"
#include "game/world/rules.h"
#include "game/world/state.h"

namespace rb {

class KillCredit;
class Seating;

struct TickContext {
  WorldState& state;
  const Terrain& terrain;
  const Rules& rules;
  std::vector<Event>& events;
  Tick now;  ///< The tick that the state will have once this update is done.
  /// For a mode's own damage and respawns. Both are null in a client's prediction.
  KillCredit* credit = nullptr;
  Seating* seating = nullptr;

  /// Adds an event for the caller to fill in. The reference is valid until the next `emit`.
  Event& emit(EventKind kind, Seat actor, Vec2 position) const {
    return events.emplace_back(
        Event{.tick = now, .kind = kind, .actor = actor, .position = position});
  }
  Seat seats() const { return Seat(state.players.size()); }
  Player& player(Seat seat) const { return state.players[seat]; }

  /// Whether buttons move nothing and nobody is hurt. A countdown's end is read from the clock,
  /// so that a client starts to run on the same tick as the server.
  bool frozen() const {
    return is_finished(state.phase) ||
           (state.phase == Phase::countdown && now <= state.phase_ends) ||
           now <= state.round.starts_at;
  }
  /// Without friendly fire, a team's shots and hooks pass through its own players.
  bool can_touch(Team attacker, Team victim) const {
    return attacker == Team::none || attacker != victim || rules.friendly_fire;
  }
};

constexpr bool plays(const Player& player) { return player.present && !player.spectating; }
constexpr Team rival_of(Team team) { return team == Team::red ? Team::blue : Team::red; }

}  // namespace rb
