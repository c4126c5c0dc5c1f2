#include "bots/nav/learn/move_learner.h"

#include <algorithm>

#include "bots/nav/crawl/validation.h"
#include "bots/nav/planner.h"

namespace rb::nav {
namespace {

/// What a way to somewhere new counts as saving.
constexpr int opening_ticks = to_ticks(600);
constexpr int least_saving_ticks = 15;
constexpr float least_saving_share = 0.2F;
/// One that works from a single exact start is a fluke.
constexpr float least_reliability = 0.3F;

}  // namespace

MoveLearner::MoveLearner(const Terrain& terrain, std::shared_ptr<const Graph> crawled)
    : terrain_(terrain),
      crawled_(std::move(crawled)),
      graph_(crawled_),
      crawl_map_(terrain, {crawled_, &crawled_->floors()},
                 {crawled_->nodes().begin(), crawled_->nodes().end()}) {}

std::optional<Edge> MoveLearner::replay(const LearnedMove& learned_move, Scene scene) const {
  const Floors& floors = crawl_map_.floors();
  MapState map_state;
  map_state.tick = learned_move.tick;
  const int floor = floors.under(body_at(learned_move.from + Vec2{0, skin}, terrain_, map_state));
  if (floor == no_floor) return {};
  const float x = learned_move.from.x - floors.shift(floor, learned_move.tick).x;
  const NodeId node = crawl_map_.nearest_node(floor, x);
  const Start start{node, learned_move.run, learned_move.tick,
                    x - crawl_map_.nodes()[node].position.x, scene};
  std::optional<Trial> trial = crawl_map_.begin(start);
  if (!trial) return {};

  const CrawlOptions unwatched;
  CrawlObserver observer(unwatched);
  Worker worker(crawl_map_, observer);
  std::optional<Candidate> candidate;
  TrialRunner runner(worker.simulator(scene), floors, &crawl_map_.detector(),
                     [&](const Trial& landed, const Outcome& outcome) {
                       candidate = candidate_of(start, landed, outcome, runner, crawl_map_);
                     });
  const bool unfinished = std::ranges::all_of(learned_move.program, [&](const ButtonHold& hold) {
    trial->aim = hold.aim;
    return runner.hold(*trial, hold.ticks, hold.buttons);
  });
  if (unfinished) runner.finish(*trial, trial->buttons());
  if (!candidate || !EdgeValidator(crawl_map_, worker).validate(*candidate)) return {};
  return std::move(candidate->edge);
}

int MoveLearner::saved_ticks(const Edge& edge, Tick tick) const {
  if (edge.pickup >= 0 && graph_->pickup_node(edge.pickup) == no_node) return opening_ticks;
  const Node& from = graph_->nodes()[edge.from];
  const Node& to = graph_->nodes()[edge.to];
  Planner planner(terrain_.map(), graph_,
                  {.damage_price = 0, .risk_price = 0, .variety = 0, .turn_rate = instant_turn}, 0);
  SelfState self;
  self.map_state.tick = tick;
  if (edge.kind == EdgeKind::rocket_jump) {
    self.loadout.owned |= 1 << int(Weapon::rocket);
    self.loadout.magazine[int(Weapon::rocket)] = 1;
  }
  const auto plan = planner.plan(self, {from.floor, from.position.x}, {{to.floor, to.position.x}});
  if (!plan) return opening_ticks;
  const int walks = walking_ticks(edge.offset) + walking_ticks(edge.overshoot);
  return plan->ticks - edge.ticks - walks;
}

bool MoveLearner::consider(const LearnedMove& learned_move) {
  // A rocket that was fired on the way may have been meant for an enemy. Any bot can use the move
  // without it, so that is tried first.
  LearnedMove unarmed = learned_move;
  for (ButtonHold& hold : unarmed.program) hold.buttons &= button::movement;
  const bool changed = unarmed != learned_move && consider_as_is(unarmed);
  return consider_as_is(learned_move) || changed;
}

bool MoveLearner::consider_as_is(const LearnedMove& learned_move) {
  std::optional<Edge> edge = replay(learned_move, {.movers = true});
  if (!edge && !terrain_.map().doors.empty()) {
    edge = replay(learned_move, {.movers = true, .shut_doors = true});
  }
  if (!edge || edge->reliability < least_reliability) return false;
  const int saved = saved_ticks(*edge, learned_move.tick);
  if (saved < least_saving_ticks || float(saved) < least_saving_share * float(edge->ticks)) {
    return false;
  }
  if (accepted_moves_.size() == max_learned_moves) {
    const auto least = std::ranges::min_element(accepted_moves_, {}, &AcceptedMove::saved_ticks);
    if (least->saved_ticks >= saved) return false;
    accepted_moves_.erase(least);
  }
  edge->learned = true;
  accepted_moves_.push_back({learned_move, std::move(*edge), saved});
  std::vector<Edge> edges;
  edges.reserve(accepted_moves_.size());
  for (const AcceptedMove& accepted : accepted_moves_) edges.push_back(accepted.edge);
  graph_ = std::make_shared<const Graph>(crawled_->with(terrain_, edges));
  return true;
}

std::vector<LearnedMove> MoveLearner::learned_moves() const {
  std::vector<LearnedMove> learned_moves;
  learned_moves.reserve(accepted_moves_.size());
  for (const AcceptedMove& accepted : accepted_moves_)
    learned_moves.push_back(accepted.learned_move);
  return learned_moves;
}

}  // namespace rb::nav
