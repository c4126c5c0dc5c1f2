#include "bots/nav/crawl/deep_search.h"

#include <algorithm>
#include <array>

namespace rb::nav {
namespace {

constexpr int most_rounds = 400;
/// Between two floors, in one round.
constexpr int most_alike_edges = 3;

}  // namespace

void DeepSearch::store_found() {
  std::map<std::array<int, 3>, int> counts;
  const std::vector<Node>& nodes = crawl_map_.nodes();
  for (std::vector<Edge>& edges : found_) {
    std::vector<Edge> kept;
    for (Edge& edge : edges) {
      if (++counts[{nodes[edge.from].floor, nodes[edge.to].floor, edge.pickup}] <=
          most_alike_edges) {
        kept.push_back(std::move(edge));
      }
    }
    store_.add(std::move(kept));
  }
  found_.clear();
}

void DeepSearch::choose_targets() {
  Connectivity now(crawl_map_, store_.edges(), wary_);
  const std::vector<Vec2> changes =
      connectivity_ ? now.changes_since(*connectivity_) : std::vector<Vec2>();
  connectivity_ = std::move(now);
  targets_ = connectivity_->targets();
  std::erase_if(targets_, [&](const SearchTarget& target) {
    const auto [known, fresh] = records_.try_emplace({target.kind, target.index});
    const SearchRecord& record = known->second;
    return !fresh && target.priority <= record.priority &&
           std::ranges::none_of(changes, [&](Vec2 place) { return record.area.contains(place); });
  });
}

int DeepSearch::next_round() {
  store_found();
  if (++rounds_ > most_rounds) return 0;
  choose_targets();
  const auto harms_riders = [](const Floor& floor) { return !floor.dangers.empty(); };
  if (targets_.empty() && !wary_ && std::ranges::any_of(crawl_map_.floors().all(), harms_riders)) {
    wary_ = true;
    choose_targets();
  }
  found_.resize(targets_.size());
  return int(targets_.size());
}

void DeepSearch::run(int search, Worker& worker) {
  const SearchTarget& target = targets_[search];
  found_[search] = search_for(target, {crawl_map_, *connectivity_, node_grid_},
                              records_.at({target.kind, target.index}), worker);
}

}  // namespace rb::nav
