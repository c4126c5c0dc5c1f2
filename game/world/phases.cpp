#include "game/world/phases.h"

#include "engine/core/enum_table.h"
#include "game/world/game_mode.h"
#include "game/world/player_rules.h"

namespace rb {
namespace {

struct PhaseRow {
  Phase phase;
  int Rules::* ticks;  ///< The rule that says how long it lasts; null when it never ends.
  bool finished;
};
constexpr std::array<PhaseRow, phase_count> phase_rows{{
    {Phase::warmup, &Rules::warmup_ticks, false},
    {Phase::countdown, &Rules::countdown_ticks, false},
    {Phase::playing, &Rules::time_limit_ticks, false},
    {Phase::sudden_death, &Rules::sudden_death_ticks, false},
    {Phase::results, &Rules::results_ticks, true},
    {Phase::over, nullptr, true},
}};
static_assert(has_row_for_each(phase_rows, &PhaseRow::phase), "every Phase needs its row");

Tick end_of(Phase phase, const Rules& rules, Tick began) {
  const auto ticks = phase_rows.at(std::size_t(phase)).ticks;
  const bool unlimited = ticks == nullptr || (phase == Phase::playing && rules.*ticks <= 0);
  return unlimited ? never : began + rules.*ticks;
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
      if (const auto is_over = game_mode(rules.mode).is_over;
          is_over != nullptr && is_over(state)) {
        return Phase::results;
      }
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

bool is_finished(Phase phase) { return phase_rows.at(std::size_t(phase)).finished; }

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
    remove_projectiles(context, no_seat);
  }
  return before == Phase::warmup;
}

}  // namespace rb
