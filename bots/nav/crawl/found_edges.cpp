#include "bots/nav/crawl/found_edges.h"

#include <algorithm>
#include <utility>

namespace rb::nav {
namespace {

constexpr float ticks_per_damage = 3;
/// Simple programs survive sloppiness, and one that starts standing costs a stop.
constexpr float ticks_per_hold = 1.5F;
constexpr float standing_ticks = 4;

float score_of(const Start& start, const Trial& trial, const Outcome& outcome, const Node& to) {
  const float short_by = (to.position.x - outcome.x) * sign(outcome.body.velocity.x);
  return float(trial.ticks + sign(short_by) * walking_ticks(short_by)) +
         outcome.damage * ticks_per_damage + float(trial.program.holds().size()) * ticks_per_hold +
         (start.run == 0 ? standing_ticks : 0);
}

}  // namespace

Candidate candidate_of(const Start& start, const Trial& trial, const Outcome& outcome,
                       const CrawlMap& crawl_map) {
  const NodeId to = crawl_map.nearest_node(outcome.floor, outcome.x);
  const std::span<const ButtonHold> program = trial.program.holds();
  return {.start = start,
          .to = to,
          .score = score_of(start, trial, outcome, crawl_map.nodes()[to]),
          .damage = outcome.damage,
          .uses_rocket = !trial.sim_body.armed(),
          .triggers = trial.triggers,
          .program = {program.begin(), program.end()}};
}

void FoundEdges::offer(const Start& start, const Trial& trial, const Outcome& outcome) {
  const Triggers& triggers = trial.triggers;
  if (triggers.next_pickup >= 0) {
    Trial other = trial;
    other.triggers.pickup = std::exchange(other.triggers.next_pickup, -1);
    offer(start, other, outcome);
  }
  const Node& from = crawl_map_.nodes()[start.node];
  const bool has_item = triggers.pickup >= 0 || triggers.switch_index >= 0;
  if (outcome.floor == from.floor && !has_item &&
      trial.ticks + 2 * standing_ticks > walking_ticks(outcome.x - from.position.x)) {
    return;
  }

  const NodeId to = crawl_map_.nearest_node(outcome.floor, outcome.x);
  std::uint64_t key = std::uint64_t(to) * 3 + (start.run + 1);
  for (const bool flag : {triggers.gated, outcome.damage > 0, trial.sim_body.armed()})
    key = key * 2 + flag;
  key = key * (2 * max_objects + 2) + (triggers.pickup + 1);
  key = key * (max_objects + 1) + (triggers.movers[0] + 1);
  key = key * (max_switches + 1) + (triggers.switch_index + 1);

  const auto known = std::ranges::find(keys_, key);
  if (known == keys_.end()) {
    keys_.push_back(key);
    candidates_.push_back(candidate_of(start, trial, outcome, crawl_map_));
    return;
  }
  Candidate& rival = candidates_[known - keys_.begin()];
  const int finds = rival.finds + 1;
  if (score_of(start, trial, outcome, crawl_map_.nodes()[to]) < rival.score) {
    rival = candidate_of(start, trial, outcome, crawl_map_);
  }
  rival.finds = finds;
}

}  // namespace rb::nav
