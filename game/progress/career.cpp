#include "game/progress/career.h"

#include <algorithm>
#include <utility>

namespace rb::progress {

void Career::add(const Career& more) {
  const std::int64_t streak = std::max(best_streak, more.best_streak);
  for (const CareerField& field : career_fields)
    this->*field.figure = std::min(this->*field.figure + more.*field.figure, max_career_figure);
  best_streak = streak;
}

bool has_won(const WorldState& state, Seat seat) {
  const Player* self = state.player(seat);
  if (self == nullptr || self->spectating || !is_finished(state.phase)) return false;
  return state.winning_team != Team::none ? self->team == state.winning_team : state.winner == seat;
}

bool CareerMeter::watch(const Scene& scene, Seat seat) {
  const WorldState& state = scene.state;
  const Player* self = state.player(seat);
  if (std::exchange(terrain_, scene.terrain) != scene.terrain) last_.reset();
  const std::optional<Reading> before = std::exchange(last_, std::nullopt);
  if (self == nullptr || self->spectating || state.phase == Phase::warmup) return false;
  const bool finished = is_finished(state.phase);
  if (!finished) last_ = {state.tick(), self->score, state.outbreak.rescued};
  if (!before) return false;

  // A count that went down was reset, which takes nothing from the career.
  const auto gain = [&](int Score::* count) {
    return std::max(self->score.*count - before->score.*count, 0);
  };
  // In an outbreak, frags are zombies and captures are civilians. A race has no fight at all.
  const auto fight = std::int64_t(!has_walkers(scene.rules.mode) && !is_race(scene.rules.mode));
  gained_.add({.matches = int(finished),
               .wins = int(has_won(state, seat)),
               .ticks = std::max<Tick>(state.tick() - before->tick, 0),
               .frags = fight * gain(&Score::frags),
               .deaths = fight * gain(&Score::deaths),
               .shots = fight * gain(&Score::shots),
               .hits = fight * gain(&Score::hits),
               .hooks = gain(&Score::hooks),
               .captures = fight * gain(&Score::captures),
               .rescued = std::max(state.outbreak.rescued - before->rescued, 0),
               .best_streak = fight * self->score.best_streak});
  return finished;
}

Career CareerMeter::take() { return std::exchange(gained_, {}); }

}  // namespace rb::progress
