#include "game/client/replay_summary.h"

#include <algorithm>

#include "game/world/outbreak.h"

namespace rb::client {
namespace {

std::string outcome_in(const WorldState& state, Mode mode) {
  if (has_walkers(mode))
    return state.winning_team == rescuers_team ? "Rescuers won" : "Zombies won";
  if (state.winning_team != Team::none)
    return state.winning_team == Team::red ? "Red won" : "Blue won";
  if (const Player* winner = state.player(state.winner)) return winner->identity.name + " won";
  return is_race(mode) ? "Nobody finished" : "A draw";
}

bool is_frag(const Event& event, const WorldState& state) {
  if (event.kind != EventKind::died || event.actor == no_seat || event.actor == event.target)
    return false;
  const Player* killer = state.player(event.actor);
  const Player* victim = state.player(event.target);
  return killer == nullptr || victim == nullptr || !are_allies(*killer, *victim);
}

}  // namespace

std::string replay_outcome(const Path& path) {
  try {
    protocol::ReplayReader reader(path);
    const std::span<const protocol::ChunkHead> chunks = reader.chunks();
    const Rules& rules = reader.header().rules;
    if (chunks.empty()) return "";
    // The very last chunk may hold nothing but chat.
    std::vector<protocol::ReplaySnapshot> snapshots =
        reader.read_chunk(chunks.size() - 1).snapshots;
    if (snapshots.empty() && chunks.size() > 1)
      snapshots = reader.read_chunk(chunks.size() - 2).snapshots;
    if (snapshots.empty() || !is_finished(snapshots.back().state.phase)) return "";

    // The winner may leave during the results, so their first snapshot is the one to believe.
    const WorldState& last = snapshots.back().state;
    const Tick ended = last.phase_began - (last.phase == Phase::over ? rules.results_ticks : 0);
    const auto index =
        std::size_t(std::ranges::lower_bound(chunks, ended, {}, &protocol::ChunkHead::last_tick) -
                    chunks.begin());
    for (const auto& snapshot : reader.read_chunk(std::min(index, chunks.size() - 1)).snapshots) {
      if (is_finished(snapshot.state.phase)) return outcome_in(snapshot.state, rules.mode);
    }
    return outcome_in(last, rules.mode);
  } catch (const Error&) {
    return "";
  }
}

void FragFinder::advance(protocol::ReplayReader& reader) {
  if (next_chunk_ >= reader.chunks().size()) return;
  try {
    for (const protocol::ReplaySnapshot& snapshot : reader.read_chunk(next_chunk_++).snapshots) {
      for (const Event& event : snapshot.events) {
        if (!is_frag(event, snapshot.state) || frags_.size() == most_frags) continue;
        frags_.push_back(
            {to_seconds(event.tick - reader.header().first_tick), event.actor, event.target});
      }
    }
  } catch (const Error&) {
    next_chunk_ = reader.chunks().size();
  }
}

}  // namespace rb::client
