#include "bots/tactics/tactical_map.h"

#include <limits>
#include <queue>

#include "bots/nav/safe_time.h"
#include "game/movement/body.h"

namespace rb::tactics {
namespace {

constexpr int unreached = std::numeric_limits<int>::max();
/// Tiles of straight line that a second of travel typically covers, detours included.
constexpr float typical_speed = 9;
/// A watcher is above a point when the line between them rises more steeply than this.
constexpr float flanking_slope = 0.45F;
/// With this many flankers a point is half exposed.
constexpr float half_exposure = 10;
/// This keeps the costs to all of a map's items within about two megabytes.
constexpr std::size_t most_item_tiles = 1'000'000;

Vec2 eye_at(Vec2 feet) { return body_box(feet).centre(); }

template <class Entry>
const Entry* entry_for(std::span<const Entry> row, NodeId node) {
  const auto found = std::ranges::lower_bound(row, node, {}, &Entry::node);
  return found != row.end() && found->node == node ? &*found : nullptr;
}

}  // namespace

TacticalMap::TacticalMap(std::shared_ptr<const Terrain> terrain,
                         std::shared_ptr<const nav::Graph> graph)
    : terrain_(std::move(terrain)),
      graph_(std::move(graph)),
      grid_(*terrain_, *graph_),
      columns_(int(terrain_->map().width / sight_range.x) + 1),
      cell_rows_(int(terrain_->map().height / sight_range.y) + 1),
      cells_(std::size_t(columns_) * cell_rows_),
      rows_(graph_->nodes().size()),
      best_ticks_(graph_->nodes().size(), unreached) {
  for (const nav::Node& node : graph_->nodes()) {
    const Vec2 feet = node.position;
    cells_[cell_of(int(feet.x / sight_range.x), int(feet.y / sight_range.y))].push_back(size());
    points_.push_back({feet, node.mover < 0 && nav::clear_of_machinery(*terrain_, feet)});
  }
}

int TacticalMap::cell_of(int column, int row) const {
  return std::clamp(row, 0, cell_rows_ - 1) * columns_ + std::clamp(column, 0, columns_ - 1);
}

bool TacticalMap::prepare(int rows) {
  for (; rows > 0 && prepared_ < size(); --rows, ++prepared_) {
    sight_lines(prepared_);
    travel_times(prepared_);
  }
  return prepared_ == size();
}

void TacticalMap::fill_sight(NodeId node) const {
  const Vec2 feet = position(node);
  const int cell = cell_of(int(feet.x / sight_range.x), int(feet.y / sight_range.y));
  const int column = cell % columns_;
  const int row = cell / columns_;
  const MapState map_state;
  std::vector<SightLine>& found = rows_[node].sight_lines;
  int front = 0;
  for (int y = std::max(row - 1, 0); y <= std::min(row + 1, cell_rows_ - 1); ++y) {
    for (int x = std::max(column - 1, 0); x <= std::min(column + 1, columns_ - 1); ++x) {
      for (const NodeId other : cells_[cell_of(x, y)]) {
        const Vec2 apart = position(other) - feet;
        if (std::abs(apart.x) > sight_range.x || std::abs(apart.y) > sight_range.y) continue;
        if (other == node ||
            terrain_->clear_line(eye_at(feet), eye_at(position(other)), map_state)) {
          found.push_back({other});
          front += sign(apart.x);
        }
      }
    }
  }
  std::ranges::sort(found, {}, &SightLine::node);
  float flankers = 0;
  for (SightLine& sight_line : found) {
    const Vec2 apart = position(sight_line.node) - feet;
    sight_line.flanks = -apart.y > flanking_slope * std::abs(apart.x) + 1 || apart.x * front < 0;
    flankers += float(sight_line.flanks);
  }
  rows_[node].exposure = flankers / (flankers + half_exposure);
}

void TacticalMap::fill_travel(NodeId from) const {
  using Entry = std::pair<int, NodeId>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  std::vector<NodeId> touched{from};
  Row& row = rows_[from];
  open.emplace(best_ticks_[from] = 0, from);
  while (!open.empty() && std::ssize(row.travel_times) < most_reached) {
    const auto [ticks, node] = open.top();
    open.pop();
    if (ticks > best_ticks_[node]) continue;
    row.horizon = float(to_seconds(ticks));
    row.travel_times.push_back({node, row.horizon});
    for (const nav::Edge& edge : graph_->edges_from(node)) {
      const int total = ticks + edge.ticks;
      // The table is shared by bots that have no rockets to jump with.
      if (edge.kind == nav::EdgeKind::rocket_jump || total >= best_ticks_[edge.to] ||
          total > to_ticks(travel_range_seconds)) {
        continue;
      }
      touched.push_back(edge.to);
      open.emplace(best_ticks_[edge.to] = total, edge.to);
    }
  }
  if (open.empty()) row.horizon = travel_range_seconds;
  for (const NodeId node : touched) best_ticks_[node] = unreached;
  std::ranges::sort(row.travel_times, {}, &TravelTime::node);
}

std::span<const SightLine> TacticalMap::sight_lines(NodeId node) const {
  if (rows_[node].sight_lines.empty()) fill_sight(node);
  return rows_[node].sight_lines;
}

const SightLine* TacticalMap::sight_line(NodeId node, NodeId from) const {
  return entry_for(sight_lines(node), from);
}

float TacticalMap::exposure(NodeId node) const {
  sight_lines(node);
  return rows_[node].exposure;
}

std::span<const TravelTime> TacticalMap::travel_times(NodeId from) const {
  if (rows_[from].travel_times.empty()) fill_travel(from);
  return rows_[from].travel_times;
}

float TacticalMap::seconds(NodeId from, NodeId to) const {
  if (const TravelTime* known = entry_for(travel_times(from), to)) return known->seconds;
  return std::max(rows_[from].horizon + 0.5F,
                  distance(position(from), position(to)) / typical_speed);
}

TravelCosts* TacticalMap::costs_to_item(Vec2 item) const {
  const Map& map = terrain_->map();
  const std::size_t tiles = (map.pickups.size() + map.flags.size()) * map.width * map.height;
  if (!TravelCosts::covers(grid_) || tiles > most_item_tiles) return nullptr;
  const auto [entry, added] = item_costs_.try_emplace(TravelGrid::cell_at(item));
  if (added) entry->second.set_goal(grid_, item, std::nullopt, true);
  return &entry->second;
}

}  // namespace rb::tactics
