#include "bots/nav/crawl/harvest.h"

#include <algorithm>
#include <utility>

namespace rb::nav {
namespace {

constexpr float ticks_per_damage = 3;
/// Simple programs survive sloppiness, and one that starts standing costs a stop.
constexpr float ticks_per_stretch = 1.5F;
constexpr float standing_ticks = 4;

float score_of(const Start& start, const Trial& trial, const Outcome& outcome, const Node& to) {
  const float short_by = (to.position.x - outcome.x) * sign(outcome.body.velocity.x);
  return float(trial.ticks + sign(short_by) * walking_ticks(short_by)) +
         outcome.damage * ticks_per_damage +
         float(trial.program.stretches().size()) * ticks_per_stretch +
         (start.run == 0 ? standing_ticks : 0);
}

}  // namespace

Candidate candidate_of(const Start& start, const Trial& trial, const Outcome& outcome,
                       const Site& site) {
  const NodeId to = site.nearest_station(outcome.floor, outcome.x);
  const std::span<const Stretch> program = trial.program.stretches();
  return {.start = start,
          .to = to,
          .score = score_of(start, trial, outcome, site.stations()[to]),
          .damage = outcome.damage,
          .uses_rocket = !trial.ghost.armed,
          .marks = trial.marks,
          .program = {program.begin(), program.end()}};
}

void Harvest::offer(const Start& start, const Trial& trial, const Outcome& outcome) {
  const Marks& marks = trial.marks;
  if (marks.next_pickup >= 0) {
    Trial other = trial;
    other.marks.pickup = std::exchange(other.marks.next_pickup, -1);
    offer(start, other, outcome);
  }
  const Node& from = site_.stations()[start.node];
  const bool has_prize = marks.pickup >= 0 || marks.plate >= 0;
  if (outcome.floor == from.floor && !has_prize &&
      trial.ticks + 2 * standing_ticks > walking_ticks(outcome.x - from.position.x)) {
    return;
  }

  const NodeId to = site_.nearest_station(outcome.floor, outcome.x);
  std::uint64_t key = std::uint64_t(to) * 3 + (start.run + 1);
  for (const bool flag : {marks.gated, outcome.damage > 0, trial.ghost.armed}) key = key * 2 + flag;
  key = key * (max_objects + 1) + (marks.pickup + 1);
  key = key * (max_objects + 1) + (marks.movers[0] + 1);
  key = key * (max_switches + 1) + (marks.plate + 1);

  const auto known = std::ranges::find(keys_, key);
  if (known == keys_.end()) {
    keys_.push_back(key);
    candidates_.push_back(candidate_of(start, trial, outcome, site_));
    return;
  }
  Candidate& rival = candidates_[known - keys_.begin()];
  const int finds = rival.finds + 1;
  if (score_of(start, trial, outcome, site_.stations()[to]) < rival.score) {
    rival = candidate_of(start, trial, outcome, site_);
  }
  rival.finds = finds;
}

}  // namespace rb::nav
