#include "bots/nav/crawl/candidate.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace rb::nav {
namespace {

constexpr float score_per_damage = 3;
/// Simple programs survive sloppiness, and one that starts standing costs a stop.
constexpr float score_per_hold = 1.5F;
constexpr float standing_ticks = 4;

float score_of(const Start& start, const Trial& trial, const Outcome& outcome, const Node& to) {
  const float short_by = (to.position.x - outcome.x) * sign(outcome.body.velocity.x);
  return float(trial.ticks + sign(short_by) * walking_ticks(short_by)) +
         outcome.damage * score_per_damage + trial.hold_count * score_per_hold +
         (start.run == 0 ? standing_ticks : 0);
}

EdgeKind kind_of(const Trial& trial) {
  const Triggers& did = trial.triggers;
  if (!trial.sim_body.armed()) return EdgeKind::rocket_jump;
  if (did.teleported) return EdgeKind::teleport;
  if (did.signalled(signal_bit::thrown)) return EdgeKind::pad;
  if (did.signalled(signal_bit::hook_caught)) return EdgeKind::hook;
  if (did.had(Stance::climbing)) return EdgeKind::ladder;
  if (did.signalled(signal_bit::wall_jumped)) return EdgeKind::wall_jump;
  if (did.signalled(signal_bit::jumped)) return EdgeKind::jump;
  return did.had(Stance::airborne) ? EdgeKind::drop : EdgeKind::walk;
}

int turn_rate_needed(std::span<const ButtonHold> program) {
  int rate = 0;
  int since = 0;
  std::optional<Aim> last;
  for (std::size_t i = 0; i < program.size(); since += program[i++].ticks) {
    if (!takes_aim(program, i)) continue;
    if (last) {
      rate = std::max(rate, (std::abs(turn_between(*last, program[i].aim)) + since - 1) / since);
    }
    last = program[i].aim;
    since = 0;
  }
  return rate;
}

}  // namespace

Candidate candidate_of(const Start& start, const Trial& trial, const Outcome& outcome,
                       const TrialRunner& runner, const CrawlMap& crawl_map) {
  const NodeId to = crawl_map.nearest_node(outcome.floor, outcome.x);
  const float speed = outcome.body.velocity.x;
  Edge edge{.from = start.node,
            .to = to,
            .kind = kind_of(trial),
            .ticks = outcome.ticks,
            .damage = outcome.damage,
            .run = start.run,
            .run_after = std::abs(speed) > 5 ? sign(speed) : 0,
            .offset = start.offset,
            .overshoot = outcome.x - crawl_map.nodes()[to].position.x,
            .pickup = trial.triggers.pickup,
            .program = runner.holds_of(trial)};
  edge.turn_rate = turn_rate_needed(edge.program);
  Candidate candidate{std::move(edge), start, trial.triggers,
                      score_of(start, trial, outcome, crawl_map.nodes()[to])};
  // It is tested in the simplest scene that has what it touched.
  const Floors& floors = crawl_map.floors();
  const bool on_door = floors[trial.start_floor].door >= 0 || floors[outcome.floor].door >= 0;
  candidate.start.scene = {
      .movers = (start.scene.movers || start.scene.real) && trial.triggers.movers[0] >= 0,
      .shut_doors = start.scene.real ? on_door : start.scene.shut_doors};
  return candidate;
}

void BestCandidates::offer(const Start& start, const Trial& trial, const Outcome& outcome,
                           const TrialRunner& runner) {
  const Triggers& triggers = trial.triggers;
  if (triggers.next_pickup >= 0) {
    Trial other = trial;
    other.triggers.pickup = std::exchange(other.triggers.next_pickup, -1);
    offer(start, other, outcome, runner);
  }
  const Node& from = crawl_map_.nodes()[start.node];
  const bool has_item = triggers.pickup >= 0 || triggers.switch_index >= 0;
  if (outcome.floor == from.floor && !has_item &&
      trial.ticks + 2 * standing_ticks > walking_ticks(outcome.x - from.position.x)) {
    return;
  }

  const NodeId to = crawl_map_.nearest_node(outcome.floor, outcome.x);
  std::uint64_t key = std::uint64_t(to) * 3 + (start.run + 1);
  for (const bool flag : {triggers.gated, outcome.damage > 0, trial.sim_body.armed(),
                          start.scene.movers, start.scene.shut_doors}) {
    key = key * 2 + flag;
  }
  key = key * (2 * max_objects + 2) + (triggers.pickup + 1);
  key = key * (max_objects + 1) + (triggers.movers[0] + 1);
  key = key * (max_switches + 1) + (triggers.switch_index + 1);

  const auto known = std::ranges::find(keys_, key);
  if (known == keys_.end()) {
    keys_.push_back(key);
    candidates_.push_back(candidate_of(start, trial, outcome, runner, crawl_map_));
    return;
  }
  Candidate& rival = candidates_[known - keys_.begin()];
  const int finds = rival.finds + 1;
  if (score_of(start, trial, outcome, crawl_map_.nodes()[to]) < rival.score) {
    rival = candidate_of(start, trial, outcome, runner, crawl_map_);
  }
  rival.finds = finds;
}

void BestCandidates::move_to(std::vector<Candidate>& all) {
  std::ranges::move(candidates_, std::back_inserter(all));
  candidates_.clear();
  keys_.clear();
}

}  // namespace rb::nav
