#include "bots/tactics/survey.h"

#include <limits>
#include <queue>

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

Vec2 eye_at(Vec2 feet) { return body_box(feet).centre(); }

bool is_restful(const Terrain& terrain, const nav::Node& node) {
  const Box room = body_box(node.position).grown(0.4F);
  return node.mover < 0 && std::ranges::none_of(
                               terrain.shapes().near(room.centre()),
                               [&](const Shape& shape) {
                                 const Surface surface = surface_of(shape);
                                 return surface >= Surface::jump_pad && surface != Surface::plate &&
                                        terrain.ever_meets(shape, room);
                               });
}

template <class Entry>
const Entry* entry_for(std::span<const Entry> row, NodeId node) {
  const auto found = std::ranges::lower_bound(row, node, {}, &Entry::node);
  return found != row.end() && found->node == node ? &*found : nullptr;
}

}  // namespace

Survey::Survey(std::shared_ptr<const Terrain> terrain, std::shared_ptr<const nav::Graph> graph)
    : terrain_(std::move(terrain)),
      graph_(std::move(graph)),
      columns_(int(terrain_->map().width / sight_range.x) + 1),
      cell_rows_(int(terrain_->map().height / sight_range.y) + 1),
      cells_(std::size_t(columns_) * cell_rows_),
      rows_(graph_->nodes().size()),
      best_ticks_(graph_->nodes().size(), unreached) {
  for (const nav::Node& node : graph_->nodes()) {
    const Vec2 feet = node.position;
    cells_[cell_of(int(feet.x / sight_range.x), int(feet.y / sight_range.y))].push_back(size());
    points_.push_back({feet, is_restful(*terrain_, node)});
  }
}

int Survey::cell_of(int column, int row) const {
  return std::clamp(row, 0, cell_rows_ - 1) * columns_ + std::clamp(column, 0, columns_ - 1);
}

bool Survey::prepare(int rows) {
  for (; rows > 0 && prepared_ < size(); --rows, ++prepared_) {
    watchers(prepared_);
    reach(prepared_);
  }
  return prepared_ == size();
}

void Survey::fill_sight(NodeId node) const {
  const Vec2 feet = position(node);
  const int cell = cell_of(int(feet.x / sight_range.x), int(feet.y / sight_range.y));
  const int column = cell % columns_;
  const int row = cell / columns_;
  const Moment moment;
  std::vector<Watcher>& found = rows_[node].watchers;
  int front = 0;
  for (int y = std::max(row - 1, 0); y <= std::min(row + 1, cell_rows_ - 1); ++y) {
    for (int x = std::max(column - 1, 0); x <= std::min(column + 1, columns_ - 1); ++x) {
      for (const NodeId other : cells_[cell_of(x, y)]) {
        const Vec2 apart = position(other) - feet;
        if (std::abs(apart.x) > sight_range.x || std::abs(apart.y) > sight_range.y) continue;
        if (other == node || terrain_->clear_line(eye_at(feet), eye_at(position(other)), moment)) {
          found.push_back({other});
          front += sign(apart.x);
        }
      }
    }
  }
  std::ranges::sort(found, {}, &Watcher::node);
  float flankers = 0;
  for (Watcher& watcher : found) {
    const Vec2 apart = position(watcher.node) - feet;
    watcher.flanks = -apart.y > flanking_slope * std::abs(apart.x) + 1 || apart.x * front < 0;
    flankers += float(watcher.flanks);
  }
  rows_[node].exposure = flankers / (flankers + half_exposure);
}

void Survey::fill_travel(NodeId from) const {
  using Entry = std::pair<int, NodeId>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  std::vector<NodeId> touched{from};
  Row& row = rows_[from];
  open.emplace(best_ticks_[from] = 0, from);
  while (!open.empty() && std::ssize(row.reach) < most_reached) {
    const auto [ticks, node] = open.top();
    open.pop();
    if (ticks > best_ticks_[node]) continue;
    row.horizon = float(to_seconds(ticks));
    row.reach.push_back({node, row.horizon});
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
  std::ranges::sort(row.reach, {}, &Reach::node);
}

std::span<const Watcher> Survey::watchers(NodeId node) const {
  if (rows_[node].watchers.empty()) fill_sight(node);
  return rows_[node].watchers;
}

const Watcher* Survey::watcher(NodeId node, NodeId from) const {
  return entry_for(watchers(node), from);
}

float Survey::exposure(NodeId node) const {
  watchers(node);
  return rows_[node].exposure;
}

std::span<const Reach> Survey::reach(NodeId from) const {
  if (rows_[from].reach.empty()) fill_travel(from);
  return rows_[from].reach;
}

float Survey::seconds(NodeId from, NodeId to) const {
  if (const Reach* known = entry_for(reach(from), to)) return known->seconds;
  return std::max(rows_[from].horizon + 0.5F,
                  distance(position(from), position(to)) / typical_speed);
}

}  // namespace rb::tactics
