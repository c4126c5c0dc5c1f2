#include "game/world/phases.h"

#include "game/world/game_mode.h"

namespace rb {
namespace {

Tick end_of(Phase phase, const Rules& rules, Tick began) {
  switch (phase) {
    case Phase::warmup:
      return began + rules.warmup_ticks;
    case Phase::countdown:
      return began + rules.countdown_ticks;
    case Phase::playing:
      return rules.time_limit_ticks > 0 ? began + rules.time_limit_ticks : never;
    case Phase::sudden_death:
      return began + rules.sudden_death_ticks;
    case Phase::results:
      return began + rules.results_ticks;
    default:
      return never;
  }
}

void enter(Phase phase, WorldState& state, const Rules& rules) {
  state.phase = phase;
  state.phase_began = state.tick();
  state.phase_ends = end_of(phase, rules, state.tick());
}

Phase after_warmup(const Rules& rules) {
  return rules.countdown_ticks > 0 ? Phase::countdown : Phase::playing;
}

Phase next_phase(const WorldState& state, const Rules& rules) {
  const bool time_up = state.phase_ends != never && state.tick() >= state.phase_ends;
  const auto lead = [&] { return game_mode(rules.mode).lead(state); };
  switch (state.phase) {
    case Phase::warmup:
      return time_up ? after_warmup(rules) : state.phase;
    case Phase::countdown:
      return time_up ? Phase::playing : state.phase;
    case Phase::playing:
      if (!time_up && (rules.score_limit <= 0 || lead().score < rules.score_limit)) break;
      return lead().tied() && rules.sudden_death_ticks > 0 ? Phase::sudden_death : Phase::results;
    case Phase::sudden_death:
      return time_up || !lead().tied() ? Phase::results : state.phase;
    default:
      return time_up ? Phase::over : state.phase;
  }
  return state.phase;
}

}  // namespace

void open_phases(WorldState& state, const Rules& rules) {
  enter(rules.warmup_ticks > 0 ? Phase::warmup : after_warmup(rules), state, rules);
}

bool advance_phase(const TickContext& context) {
  WorldState& state = context.state;
  const Phase before = state.phase;
  const Phase next = next_phase(state, context.rules);
  if (next == before) return false;
  enter(next, state, context.rules);
  context.emit(EventKind::phase_changed, no_seat, {}).amount = int(next);
  if (next == Phase::results) {
    const Lead lead = game_mode(context.rules.mode).lead(state);
    state.winner = lead.seat;
    state.winning_team = lead.team;
    state.projectiles.clear();
  }
  return before == Phase::warmup;
}

}  // namespace rb
