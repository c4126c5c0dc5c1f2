#include "bots/nav/crawl/deep_search.h"

#include <algorithm>
#include <map>
#include <utility>

#include "bots/nav/crawl/distance_field.h"
#include "bots/nav/crawl/sweep.h"
#include "bots/nav/crawl/validation.h"
#include "bots/nav/search.h"

namespace rb::nav {
namespace {

constexpr int most_rounds = 40;
constexpr int most_starts = 10;
/// Ticks that a search may spend: on an item, on what may lead to one, and on a bare ledge.
constexpr int item_budget = 240'000;
constexpr int stepping_stone_budget = 40'000;
constexpr int ledge_budget = 5'000;
constexpr int enough_finds = 6;
constexpr float fine_grain = 0.4F;
/// How many tiles away a search may start: for an item, and for anything else.
constexpr int item_range = 130;
constexpr int ledge_range = 60;

struct Quest {
  enum class Kind : std::uint8_t { enter, leave, fetch };
  Kind kind;
  int index;  ///< Of the floor, or of the pickup to fetch.
  int budget;
};

class Round {
 public:
  Round(const CrawlMap& crawl_map, const std::vector<Edge>& edges)
      : crawl_map_(crawl_map),
        wanted_(crawl_map.floors().size()),
        fetched_(crawl_map.detector().pickups().size()) {
    const std::vector<int> items = item_floors(crawl_map.terrain().map(), crawl_map.floors());
    reach_ = Reachability(crawl_map.floors().size(), crawl_map.nodes(), edges, items, false);
    for (const int floor : items) wanted_[floor] = true;
    for (const Edge& edge : edges) {
      if (edge.pickup >= 0 && edge.kind != EdgeKind::rocket_jump &&
          reach_.from_hub(crawl_map.nodes()[edge.from].floor)) {
        fetched_[edge.pickup] = true;
      }
    }
  }

  std::vector<Quest> quests() const {
    std::vector<Quest> found;
    for (int i = 0; i < int(fetched_.size()); ++i) {
      if (crawl_map_.detector().pickups()[i].floor == no_floor && !fetched_[i]) {
        found.push_back({Quest::Kind::fetch, i, item_budget});
      }
    }
    const auto add_floors = [&](bool wanted, int budget) {
      for (int i = 0; i < crawl_map_.floors().size(); ++i) {
        if (wanted_[i] != wanted) continue;
        if (!reach_.from_hub(i)) found.push_back({Quest::Kind::enter, i, budget});
        if (!reach_.to_hub(i) && (wanted || reach_.from_hub(i))) {
          found.push_back({Quest::Kind::leave, i, std::max(budget, stepping_stone_budget)});
        }
      }
    };
    add_floors(true, item_budget);
    add_floors(false, found.empty() ? ledge_budget : stepping_stone_budget);
    return found;
  }

  /// `memo` stands for what the quest was last tried from, so that no search is repeated.
  std::vector<Edge> pursue(const Quest& quest, std::uint64_t& memo, WorkerPool& pool,
                           WorkerState& worker) const {
    const DistanceField distance_field = guide_for(quest);
    const std::vector<Start> starts = starts_for(quest, distance_field);
    std::uint64_t signature = quest.budget;
    for (const Start& start : starts) signature = signature * 1'000'003 + start.node;
    if (std::exchange(memo, signature) == signature) return {};

    std::vector<Trial> trials;
    for (const Start& start : starts) {
      trials.push_back(*crawl_map_.begin(start));
      trials.back().origin = int(trials.size()) - 1;
    }
    std::map<NodeId, FoundEdges> found_by_node;
    int finds = 0;
    TrialRunner runner(worker.simulator, crawl_map_.floors(), &crawl_map_.detector(),
                       [&](const Trial& trial, const Outcome& outcome) {
                         if (!advances(quest, trial, outcome)) return;
                         const Start& start = starts[trial.origin];
                         found_by_node.try_emplace(start.node, crawl_map_)
                             .first->second.offer(start, trial, outcome);
                         finds += int(completes(quest, trial, outcome));
                       });
    runner.on_end([&](const Trial& trial) { pool.note(starts[trial.origin], trial, worker); });
    SearchTerms terms{.distance = [&](Vec2 feet) { return distance_field.distance(feet); },
                      .satisfied = [&] { return finds >= enough_finds; },
                      .budget_ticks = quest.budget,
                      .turn_rate = slowest_turn,
                      .aimed_beforehand = true};
    search(trials, terms, runner);
    // One that ran out of things to try may have taken for the same two that were not.
    if (finds == 0 && quest.budget == item_budget && worker.simulator.ticks() < quest.budget) {
      terms.grain = fine_grain;
      search(trials, terms, runner);
    }
    std::vector<std::vector<Edge>> edges;
    edges.reserve(found_by_node.size());
    for (auto& [node, found_edges] : found_by_node)
      edges.push_back(validate_best(found_edges.take(), crawl_map_, worker));
    return joined(std::move(edges));
  }

 private:
  bool completes(const Quest& quest, const Trial& trial, const Outcome& outcome) const {
    if (quest.kind == Quest::Kind::leave) return reach_.to_hub(outcome.floor);
    if (quest.kind == Quest::Kind::enter) return outcome.floor == quest.index;
    return trial.triggers.pickup == quest.index || trial.triggers.next_pickup == quest.index;
  }

  bool advances(const Quest& quest, const Trial& trial, const Outcome& outcome) const {
    return completes(quest, trial, outcome) ||
           (!reach_.from_hub(outcome.floor) && outcome.floor != trial.start_floor);
  }

  DistanceField guide_for(const Quest& quest) const {
    const Map& map = crawl_map_.terrain().map();
    const int range = quest.budget == item_budget ? item_range : ledge_range;
    if (quest.kind == Quest::Kind::fetch) {
      const Vec2 feet = crawl_map_.detector().pickups()[quest.index].feet;
      return {map, {&feet, 1}, {feet, feet}, range};
    }
    const std::vector<Vec2>& spots = crawl_map_.floors()[quest.index].spots;
    const Box around = enclosing({spots.front(), spots.front()}, {spots.back(), spots.back()});
    if (quest.kind == Quest::Kind::enter) return {map, spots, around, range};
    std::vector<Vec2> exits;
    for (const Node& node : crawl_map_.nodes()) {
      if (reach_.to_hub(node.floor)) exits.push_back(node.position);
    }
    return {map, exits, around, range};
  }

  std::vector<Start> starts_for(const Quest& quest, const DistanceField& distance_field) const {
    std::vector<std::pair<float, NodeId>> near;
    for (NodeId i = 0; i < int(crawl_map_.nodes().size()); ++i) {
      const Node& node = crawl_map_.nodes()[i];
      const bool fit = quest.kind == Quest::Kind::leave ? node.floor == quest.index
                                                        : reach_.from_hub(node.floor);
      const float tiles =
          fit ? distance_field.distance(node.position) : DistanceField::out_of_reach;
      if (tiles < DistanceField::out_of_reach) near.emplace_back(tiles, i);
    }
    std::ranges::sort(near);
    std::vector<Start> starts;
    std::map<int, int> per_floor;
    int nodes = 0;
    for (const auto& [tiles, node] : near) {
      const int share = quest.kind == Quest::Kind::leave ? most_starts : most_starts / 3;
      if (per_floor[crawl_map_.nodes()[node].floor]++ >= share) continue;
      if (++nodes > most_starts) break;
      for (const int run : {0, -1, 1}) {
        if (crawl_map_.begin({node, run})) starts.push_back({node, run});
      }
    }
    return starts;
  }

  const CrawlMap& crawl_map_;
  Reachability reach_;
  std::vector<bool> wanted_;
  std::vector<bool> fetched_;
};

}  // namespace

void deep_search(EdgePruner& pruner, WorkerPool& pool) {
  std::map<std::pair<Quest::Kind, int>, std::uint64_t> memos;
  for (int number = 0; number < most_rounds && !pool.stopped(); ++number) {
    const Round round(pool.crawl_map(), pruner.edges());
    const std::vector<Quest> quests = round.quests();
    for (const Quest& quest : quests) memos.try_emplace({quest.kind, quest.index});
    std::vector<std::vector<Edge>> found(quests.size());
    pool.run("searching deeper", int(quests.size()), [&](int i, WorkerState& worker) {
      found[i] = round.pursue(quests[i], memos.at({quests[i].kind, quests[i].index}), pool, worker);
    });
    const std::size_t known = pruner.edges().size();
    pruner.offer(joined(std::move(found)));
    if (pruner.edges().size() == known) return;
  }
}

}  // namespace rb::nav
