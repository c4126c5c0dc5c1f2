#include "bots/nav/learn/school.h"

#include <algorithm>

#include "bots/nav/crawl/proving.h"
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

School::School(const Terrain& terrain, std::shared_ptr<const Graph> crawled)
    : terrain_(terrain),
      crawled_(std::move(crawled)),
      graph_(crawled_),
      site_(terrain, {crawled_, &crawled_->floors()},
            {crawled_->nodes().begin(), crawled_->nodes().end()}) {}

std::optional<Edge> School::reenact(const Trick& trick) const {
  const Floors& floors = site_.floors();
  Moment moment;
  moment.tick = trick.tick;
  const int floor = floors.under(body_at(trick.from + Vec2{0, skin}, terrain_, moment));
  if (floor == no_floor) return {};
  const float x = trick.from.x - floors.shift(floor, trick.tick).x;
  const NodeId node = site_.nearest_station(floor, x);
  const Start start{node, trick.run, trick.tick, x - site_.stations()[node].position.x};
  std::optional<Trial> trial = site_.begin(start);
  if (!trial) return {};

  Sandbox sandbox(site_.trial_terrain(), {});
  std::optional<Candidate> candidate;
  Range range(sandbox, floors, &site_.spotter(), [&](const Trial& landed, const Outcome& outcome) {
    candidate = candidate_of(start, landed, outcome, site_);
  });
  const bool unfinished = std::ranges::all_of(trick.program, [&](const Stretch& stretch) {
    trial->aim = stretch.aim;
    return range.hold(*trial, stretch.ticks, stretch.buttons);
  });
  if (unfinished) range.finish(*trial, trial->buttons());
  return candidate ? Prover(site_, sandbox).prove(*candidate) : std::nullopt;
}

int School::saved_ticks(const Edge& edge, Tick tick) const {
  if (edge.pickup >= 0 && graph_->pickup_node(edge.pickup) == no_node) return opening_ticks;
  const Node& from = graph_->nodes()[edge.from];
  const Node& to = graph_->nodes()[edge.to];
  Planner planner(terrain_.map(), graph_,
                  {.damage_price = 0, .risk_price = 0, .variety = 0, .turn_rate = instant_turn}, 0);
  Traveller self;
  self.moment.tick = tick;
  const auto plan = planner.plan(self, {from.floor, from.position.x}, {{to.floor, to.position.x}});
  if (!plan) return opening_ticks;
  const int walks = walking_ticks(edge.offset) + walking_ticks(edge.overshoot);
  return plan->ticks - edge.ticks - walks;
}

bool School::consider(const Trick& trick) {
  std::optional<Edge> edge = reenact(trick);
  if (!edge || edge->reliability < least_reliability) return false;
  const int saved = saved_ticks(*edge, trick.tick);
  if (saved < least_saving_ticks || float(saved) < least_saving_share * float(edge->ticks)) {
    return false;
  }
  if (lessons_.size() == max_learned_moves) {
    const auto least = std::ranges::min_element(lessons_, {}, &Lesson::saved_ticks);
    if (least->saved_ticks >= saved) return false;
    lessons_.erase(least);
  }
  edge->learned = true;
  lessons_.push_back({trick, std::move(*edge), saved});
  std::vector<Edge> edges;
  edges.reserve(lessons_.size());
  for (const Lesson& lesson : lessons_) edges.push_back(lesson.edge);
  graph_ = std::make_shared<const Graph>(crawled_->with(terrain_, edges));
  return true;
}

std::vector<Trick> School::tricks() const {
  std::vector<Trick> tricks;
  tricks.reserve(lessons_.size());
  for (const Lesson& lesson : lessons_) tricks.push_back(lesson.trick);
  return tricks;
}

}  // namespace rb::nav
