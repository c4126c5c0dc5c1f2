#include "bots/nav/crawl/target_search.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "bots/nav/crawl/distance_field.h"
#include "bots/nav/crawl/edge_store.h"
#include "bots/nav/crawl/timing.h"
#include "bots/nav/crawl/validation.h"
#include "bots/nav/search.h"

namespace rb::nav {
namespace {

using Kind = SearchTarget::Kind;
using Priority = SearchTarget::Priority;

constexpr int grid_cell_tiles = 32;
constexpr int most_start_nodes = 10;
/// The ticks that a search may spend, by Priority: in any case, and for each tile that it has to
/// go.
constexpr std::array base_budgets{4'000, 36'000, 220'000};
constexpr std::array budgets_per_tile{0, 400, 1'000};
/// How far it looks for starts. It looks farther only if there are none.
constexpr int ledge_range = 32;
constexpr std::array search_ranges{64, 200, 600, 100'000};
constexpr int enough_finds = 6;
constexpr int enough_sound_finds = 2;
constexpr int most_failed_tests = 60;
constexpr int most_kept_finds = 3;
constexpr float fine_grain = 0.4F;
constexpr float dodging_grain = 0.75F;
/// When a search among running machines starts. They are irregular, so as to meet any period at
/// different phases.
constexpr std::array<Tick, 6> start_ticks{0, 53, 131, 229, 383, 599};

/// What a search does about machines. It tries these in turn.
enum class Machines : std::uint8_t {
  absent,   ///< It ignores them, and what it finds is timed afterwards.
  dodged,   ///< It keeps clear of them, waiting where it has to.
  running,  ///< They are there, so that it can also stand on them and hook them.
};

using RankedNodes = std::vector<std::pair<float, NodeId>>;

Box bounds_of(std::span<const Vec2> places) {
  return enclosing({places.front(), places.front()}, {places.back(), places.back()});
}

class TargetSearch {
 public:
  TargetSearch(const SearchTarget& target, const SearchContext& context, Worker& worker)
      : target_(target),
        crawl_map_(context.crawl_map),
        connectivity_(context.connectivity),
        node_grid_(context.node_grid),
        worker_(worker),
        places_(connectivity_.places_of(target)) {}

  std::vector<Edge> run(SearchRecord& record) {
    const RankedNodes counterparts = find_counterparts();
    record.area = to_target_->area();
    record.priority = target_.priority;
    if (counterparts.empty()) return {};
    tiles_to_go_ = counterparts.front().first;
    if (target_.kind == Kind::leave_floor) measure_to_exits();
    const std::vector<NodeId> nodes = start_nodes(counterparts);
    std::uint64_t hash = std::uint64_t(target_.priority) + 1 + std::uint64_t(tiles_to_go_) * 4;
    for (const NodeId node : nodes) hash = hash * 1'000'003 + node;
    if (std::exchange(record.starts, hash) == hash) return {};

    const bool ran_dry = search_from(nodes, Machines::absent, SearchTerms().grain);
    // One that ran out of things to try may have taken for the same two that were not.
    if (finds_.empty() && ran_dry && target_.priority == Priority::wanted) {
      search_from(nodes, Machines::absent, fine_grain);
    }
    if (finds_.empty() && target_.priority != Priority::ledge && machines_near()) {
      search_from(nodes, Machines::dodged, dodging_grain);
      if (finds_.empty()) search_from(nodes, Machines::running, SearchTerms().grain);
    }
    return best_edges();
  }

 private:
  /// Whether the floor can be the other end of the move that is sought.
  bool is_counterpart(int floor) const {
    if (target_.kind == Kind::leave_floor) return connectivity_.to_hub(floor);
    const bool from_a_spawn =
        target_.kind == Kind::enter_floor && connectivity_.reached(target_.index);
    return from_a_spawn ? connectivity_.from_hub(floor) : connectivity_.reached(floor);
  }

  /// The nodes within range on such floors, nearest first.
  RankedNodes find_counterparts() {
    RankedNodes found;
    for (const int range : search_ranges) {
      range_ = target_.priority == Priority::ledge ? ledge_range : range;
      to_target_.emplace(crawl_map_.map(), places_, bounds_of(places_), range_);
      for (const NodeId id : node_grid_.within(to_target_->area())) {
        const Node& node = crawl_map_.nodes()[id];
        const float tiles = to_target_->distance(node.position);
        if (tiles < DistanceField::out_of_range && is_counterpart(node.floor)) {
          found.emplace_back(tiles, id);
        }
      }
      if (!found.empty() || !target_.any_distance || !to_target_->cut_short()) break;
    }
    std::ranges::sort(found);
    return found;
  }

  void measure_to_exits() {
    std::vector<Vec2> exits;
    for (const NodeId id : node_grid_.within(to_target_->area())) {
      const Node& node = crawl_map_.nodes()[id];
      if (leads_back(node.floor)) exits.push_back(node.position);
    }
    to_exits_.emplace(crawl_map_.map(), exits, bounds_of(places_), range_);
  }

  bool leads_back(int floor) const {
    return connectivity_.to_hub(floor) ||
           (target_.kind == Kind::take_item && connectivity_.reached(floor));
  }

  std::vector<NodeId> start_nodes(RankedNodes ranked) const {
    const bool leaving = target_.kind == Kind::leave_floor;
    if (leaving) {
      ranked.clear();
      const NodeId end = crawl_map_.first_node(target_.index + 1);
      for (NodeId id = crawl_map_.first_node(target_.index); id < end; ++id) {
        ranked.emplace_back(to_exits_->distance(crawl_map_.nodes()[id].position), id);
      }
      std::ranges::sort(ranked);
    }
    std::vector<NodeId> nodes;
    std::map<int, int> per_floor;
    for (const auto& [tiles, node] : ranked) {
      if (!leaving && per_floor[crawl_map_.nodes()[node].floor]++ >= most_start_nodes / 3) continue;
      nodes.push_back(node);
      if (nodes.size() == most_start_nodes) break;
    }
    return nodes;
  }

  bool machines_near() const {
    const ShapeIndex& shapes = crawl_map_.terrain().shapes();
    const Box area = bounds_of(places_).grown(tiles_to_go_ + 8);
    return std::ranges::any_of(shapes.within(area), [&](int index) {
      return is_timed(shapes.all()[index], crawl_map_.map());
    });
  }

  float distance_left(const Trial& trial) {
    const Vec2 feet = trial.body().position;
    if (target_.kind == Kind::leave_floor) return to_exits_->distance(feet);
    if (target_.kind == Kind::use_teleporter && trial.triggers.teleported) return -tiles_to_go_;
    if (target_.kind != Kind::take_item || !trial.triggers.took(target_.index)) {
      return to_target_->distance(feet);
    }
    // It has the item, and now has to land. That ranks ahead of every trial without it.
    if (!to_exits_) measure_to_exits();
    return to_exits_->distance(feet) - to_exits_->distance(places_.front()) - 8;
  }

  bool completes(const Trial& trial, const Outcome& outcome) const {
    switch (target_.kind) {
      case Kind::leave_floor:
        return connectivity_.to_hub(outcome.floor);
      case Kind::enter_floor:
        return outcome.floor == target_.index;
      case Kind::take_item:
        return trial.triggers.took(target_.index);
      default:
        return trial.triggers.teleported && !connectivity_.from_hub(outcome.floor);
    }
  }

  void on_landing(const Start& start, const Trial& trial, const Outcome& outcome,
                  const TrialRunner& runner) {
    if (!connectivity_.counts(outcome.floor)) return;
    const bool complete = completes(trial, outcome);
    const bool new_floor =
        !connectivity_.reached(outcome.floor) && outcome.floor != trial.start_floor;
    if (!complete && (!new_floor || stepping_stones_.contains(outcome.floor))) return;
    if (failed_tests_ >= most_failed_tests) return;
    Candidate candidate = candidate_of(start, trial, outcome, runner, crawl_map_);
    if (complete && target_.kind == Kind::take_item) candidate.edge.pickup = target_.index;
    if (!EdgeValidator(crawl_map_, worker_).validate(candidate)) {
      ++failed_tests_;
    } else if (complete) {
      finds_.push_back(std::move(candidate.edge));
    } else {
      stepping_stones_.emplace(outcome.floor, std::move(candidate.edge));
    }
  }

  /// Returns whether it ran out of things to try before its budget was spent.
  bool search_from(std::span<const NodeId> nodes, Machines machines, float grain) {
    const Scene scene{.real = machines == Machines::running};
    const bool timed = machines != Machines::absent;
    std::vector<Start> starts;
    std::vector<Trial> trials;
    for (const Tick tick : std::span(start_ticks).first(timed ? start_ticks.size() : 1)) {
      for (const NodeId node : nodes) {
        for (const int run : {0, -1, 1}) {
          const Start start{node, run, tick, 0, scene};
          if (const std::optional<Trial> trial = crawl_map_.begin(start)) {
            trials.emplace_back(*trial).origin = int(starts.size());
            starts.push_back(start);
          }
        }
      }
    }
    Simulator& simulator = worker_.simulator(scene);
    TrialRunner runner(simulator, crawl_map_.floors(), &crawl_map_.detector(),
                       [&](const Trial& trial, const Outcome& outcome) {
                         on_landing(starts[trial.origin], trial, outcome, runner);
                       });
    runner.on_end(
        [&](const Trial& trial) { worker_.count_trial(starts[trial.origin], trial, runner); });
    if (target_.kind == Kind::take_item) {
      runner.watch_item(target_.index, crawl_map_.detector().items()[target_.index]);
    }
    if (machines == Machines::dodged) {
      runner.forbid([&](const SimBody& sim_body) {
        // A narrow floor is safe, though it has less room than a body likes to keep.
        return crawl_map_.floors().at(sim_body.body.position) == no_floor &&
               too_near_machine(sim_body.body, sim_body.tick, crawl_map_.terrain());
      });
    }
    failed_tests_ = 0;
    const auto satisfied = [&] {
      return finds_.size() >= enough_finds || failed_tests_ >= most_failed_tests ||
             std::ranges::count_if(finds_, is_sound) >= enough_sound_finds;
    };
    const int priority = int(target_.priority);
    const int budget = base_budgets[priority] + budgets_per_tile[priority] * int(tiles_to_go_);
    const std::int64_t spent_before = simulator.ticks();
    search(trials,
           {.distance = [&](const Trial& trial) { return distance_left(trial); },
            .satisfied = satisfied,
            .budget_ticks = budget,
            .turn_rate = slowest_turn,
            .aimed_beforehand = true,
            .waits = timed,
            .grain = grain},
           runner);
    return simulator.ticks() - spent_before < budget;
  }

  std::vector<Edge> best_edges() {
    std::ranges::stable_sort(
        finds_, {}, [](const Edge& edge) { return std::pair(!is_sound(edge), edge_cost(edge)); });
    const bool sound = !finds_.empty() && is_sound(finds_.front()) && finds_.front().damage == 0;
    finds_.resize(std::min<std::size_t>(finds_.size(), sound ? 1 : most_kept_finds));
    for (auto& [floor, edge] : stepping_stones_) finds_.push_back(std::move(edge));
    return std::move(finds_);
  }

  const SearchTarget& target_;
  const CrawlMap& crawl_map_;
  const Connectivity& connectivity_;
  const NodeGrid& node_grid_;
  Worker& worker_;
  const std::vector<Vec2> places_;
  int range_ = 0;
  float tiles_to_go_ = 0;
  std::optional<DistanceField> to_target_;
  std::optional<DistanceField> to_exits_;  ///< To floors from which the journey can go on.
  std::vector<Edge> finds_;
  std::map<int, Edge> stepping_stones_;  ///< By the floor that they lead to.
  int failed_tests_ = 0;
};

}  // namespace

NodeGrid::NodeGrid(const CrawlMap& crawl_map)
    : columns_(crawl_map.map().width / grid_cell_tiles + 1),
      rows_(crawl_map.map().height / grid_cell_tiles + 1),
      cells_(std::size_t(columns_) * rows_) {
  for (NodeId id = 0; id < int(crawl_map.nodes().size()); ++id) {
    const Vec2 place = crawl_map.nodes()[id].position;
    cells_[std::size_t(row_of(place.y)) * columns_ + column_of(place.x)].push_back(id);
  }
}

int NodeGrid::column_of(float x) const {
  return std::clamp(int(x) / grid_cell_tiles, 0, columns_ - 1);
}

int NodeGrid::row_of(float y) const { return std::clamp(int(y) / grid_cell_tiles, 0, rows_ - 1); }

std::vector<NodeId> NodeGrid::within(const Box& box) const {
  std::vector<NodeId> nodes;
  for (int row = row_of(box.min.y); row <= row_of(box.max.y); ++row) {
    for (int column = column_of(box.min.x); column <= column_of(box.max.x); ++column) {
      const std::vector<NodeId>& cell = cells_[std::size_t(row) * columns_ + column];
      nodes.insert(nodes.end(), cell.begin(), cell.end());
    }
  }
  return nodes;
}

std::vector<Edge> search_for(const SearchTarget& target, const SearchContext& context,
                             SearchRecord& record, Worker& worker) {
  return TargetSearch(target, context, worker).run(record);
}

}  // namespace rb::nav
