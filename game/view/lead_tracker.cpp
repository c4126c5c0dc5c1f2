#include "game/view/lead_tracker.h"

#include <cstdlib>
#include <utility>

namespace rb::view {

bool holds_lead(const Lead& lead, const WorldState& state, Seat seat) {
  const Player* player = state.player(seat);
  return player != nullptr &&
         (lead.seat == seat || (lead.team != Team::none && lead.team == player->team));
}

bool is_match_point(const Scene& scene) {
  const int best = game_mode(scene.rules.mode).lead(scene.state).score;
  return best > 0 && best == scene.rules.score_limit - 1;
}

std::optional<LeadChange> LeadTracker::update(const Scene& scene) {
  const WorldState& state = scene.state;
  const Mode mode = scene.rules.mode;
  if (is_race(mode) || has_walkers(mode)) return {};
  const std::optional<Tick> last = std::exchange(tick_, state.tick());
  const bool continuous = last && std::abs(state.tick() - *last) < ticks_per_second;
  const Lead lead = game_mode(mode).lead(state);
  const int limit = scene.rules.score_limit;
  const bool near_limit =
      std::exchange(best_score_, lead.score) < lead.score && lead.score == limit - 1;
  const bool playing = state.phase == Phase::playing && (limit <= 0 || lead.score < limit);
  if (!continuous || !playing) leader_ = {};
  const Lead before = leader_;
  if (!lead.tied() && lead.score > 0) leader_ = lead;
  if (!continuous || !playing) return {};
  if (near_limit && lead.score > 0) return LeadChange{lead, before, true};
  if (before.tied() || (before.seat == leader_.seat && before.team == leader_.team)) return {};
  return LeadChange{lead, before};
}

}  // namespace rb::view
