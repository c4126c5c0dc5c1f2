#include "game/view/announcer.h"

namespace rb::view {
namespace {

/// Somebody who only watches has lost nothing.
bool is_good_news(const Scene& scene, Seat winner, Team winning_team) {
  return scene.self == no_seat || holds_lead({0, winner, winning_team}, scene.state, scene.self);
}

std::optional<Sound> phase_jingle(Phase phase, const Scene& scene) {
  const Mode mode = scene.rules.mode;
  const WorldState& state = scene.state;
  if (phase == Phase::sudden_death) return Sound::sudden_death;
  if (phase == Phase::playing && !has_rounds(mode))
    return has_walkers(mode) ? Sound::siren : Sound::match_start;
  if (phase != Phase::results) return {};
  const bool won = has_walkers(mode) ? state.outbreak.rescued >= state.outbreak.quota
                                     : is_good_news(scene, state.winner, state.winning_team);
  return won ? Sound::victory : Sound::defeat;
}

std::optional<Sound> race_jingle(const Event& event, const Scene& scene,
                                 std::span<const int> best_splits) {
  using enum EventKind;
  const Racer* racer = scene.state.racer(event.actor);
  if (racer == nullptr) return {};
  if (event.kind == run_started) return Sound::run_start;
  if (event.kind == run_reset) return Sound::run_restart;
  if (event.kind == run_finished) {
    const int goal = int(scene.terrain->map().checkpoints.size());
    const auto behind = ticks_behind_best(scene, event.actor, goal, event.amount, best_splits);
    return behind.value_or(-1) < 0 ? Sound::new_best : Sound::finish;
  }
  if (event.kind != checkpoint_passed || event.amount < 0 || event.amount >= max_checkpoints)
    return {};
  const auto behind =
      ticks_behind_best(scene, event.actor, event.amount, racer->splits[event.amount], best_splits);
  return !behind ? Sound::checkpoint : *behind <= 0 ? Sound::split_ahead : Sound::split_behind;
}

}  // namespace

std::optional<int> ticks_behind_best(const Scene& scene, Seat seat, int checkpoint, int ticks,
                                     std::span<const int> best_splits) {
  const Racer* racer = scene.state.racer(seat);
  const int goal = int(scene.terrain->map().checkpoints.size());
  if (racer == nullptr || checkpoint < 0 || checkpoint > goal) return {};
  if (seat == scene.self && std::ssize(best_splits) == goal + 1)
    return ticks - best_splits[checkpoint];
  // A run that has just become the match's best has replaced the time that it beat.
  if (racer->best_ticks == 0 || (checkpoint == goal && ticks <= racer->best_ticks)) return {};
  const int best = checkpoint == goal ? racer->best_ticks : racer->best_splits[checkpoint];
  return best > 0 ? std::optional(ticks - best) : std::nullopt;
}

std::optional<Sound> jingle_of(const Event& event, const Scene& scene,
                               std::span<const int> best_splits) {
  using enum EventKind;
  if (event.kind == flag_taken) return Sound::flag_taken;
  if (event.kind == flag_dropped) return Sound::flag_dropped;
  if (event.kind == flag_returned) return Sound::flag_returned;
  if (event.kind == flag_captured) return Sound::flag_captured;
  if (event.kind == phase_changed) return phase_jingle(Phase(event.amount), scene);
  if (event.kind == civilian_rescued) return Sound::rescued;
  if (event.kind == helicopter_changed) {
    if (Helicopter::Status(event.amount) == Helicopter::Status::coming) return Sound::radio;
    if (Helicopter::Status(event.amount) == Helicopter::Status::boarding) return Sound::boarding;
  }
  if (event.kind == round_ended && !is_finished(scene.state.phase))
    return is_good_news(scene, event.actor, event.team) ? Sound::round_won : Sound::round_lost;
  if (event.kind == round_began && is_match_point(scene)) return Sound::match_point;
  if (event.kind == streak) return Sound::streak;
  if (event.actor != scene.viewer || event.actor == no_seat || event.target == event.actor)
    return {};
  if (event.kind == hurt) return Sound::hit_marker;
  if (event.kind == died) return Sound::frag;
  if (event.kind == multi_kill) return Sound::multi_kill;
  return race_jingle(event, scene, best_splits);
}

std::optional<Sound> jingle_of(const LeadChange& change, const Scene& scene) {
  // The end of a round has a jingle of its own.
  if (has_rounds(scene.rules.mode)) return {};
  if (change.match_point) return Sound::match_point;
  if (is_good_news(scene, change.lead.seat, change.lead.team)) return Sound::lead_taken;
  if (holds_lead(change.before, scene.state, scene.self)) return Sound::lead_lost;
  return {};
}

}  // namespace rb::view
