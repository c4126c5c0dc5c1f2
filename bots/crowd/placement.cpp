#include "bots/crowd/placement.h"

#include <algorithm>

namespace rb::crowd {
namespace {

constexpr int places_tried = 16;
/// More than these makes a place no better.
constexpr float enough_headroom = 7;
constexpr float enough_floor = 6;
constexpr float enough_distance = 20;

Place random_home(const WalkGraph& graph, Random& random) {
  return graph.homes()[random.below(int(graph.homes().size()))];
}

Vec2 best_home(const WalkGraph& graph, Random& random, const auto& worth_of) {
  Place best = no_place;
  float best_worth = 0;
  for (int candidate = 0; candidate < places_tried; ++candidate) {
    const Place place = random_home(graph, random);
    const float worth = worth_of(place);
    if (best != no_place && worth <= best_worth) continue;
    best = place;
    best_worth = worth;
  }
  return graph.position(best);
}

/// From 0 to 1.
float share_of_civilians_who_reach(Place place, const WalkGraph& graph, const CrowdView& view) {
  const FlowField& field = graph.field_to(place);
  int civilians = 0;
  int reaching = 0;
  for (const Walker& walker : view.walkers) {
    if (walker.kind != WalkerKind::civilian) continue;
    ++civilians;
    reaching += int(field.leads_from(graph.below(walker.body.position)));
  }
  return float(reaching) / float(std::max(civilians, 1));
}

}  // namespace

Vec2 civilian_start(const WalkGraph& graph, Random& random) {
  const nav::Node& node = graph.node(random_home(graph, random));
  return graph.graph().floors()[node.floor].nearest_spot(node.position.x + random.uniform(-2, 2));
}

Vec2 zombie_start(const WalkGraph& graph, const CrowdView& view, Random& random) {
  return best_home(graph, random, [&](Place place) {
    const Vec2 feet = graph.position(place);
    float room = enough_distance;
    for (const Vec2 player : view.players) room = std::min(room, distance(feet, player) / 2);
    for (const Walker& walker : view.walkers) {
      if (walker.kind != WalkerKind::none)
        room = std::min(room, distance(feet, walker.body.position));
    }
    return share_of_civilians_who_reach(place, graph, view) > 0 ? room : 0;
  });
}

Vec2 landing_place(const WalkGraph& graph, const CrowdView& view, std::optional<Vec2> last,
                   Random& random) {
  return best_home(graph, random, [&](Place place) {
    const Vec2 feet = graph.position(place);
    const Vec2 head = feet - Vec2{0, body_height};
    const auto roof = graph.terrain().ray(head, head - Vec2{0, enough_headroom}, view.map_state);
    const nav::Floor& floor = graph.graph().floors()[graph.node(place).floor];
    const float headroom = roof ? roof->fraction : 1;
    const float width = std::min((floor.right - floor.left) / enough_floor, 1.0F);
    const float away = last ? std::min(distance(*last, feet) / enough_distance, 1.0F) : 1;
    return (0.2F + headroom) * width * (0.1F + away) *
           share_of_civilians_who_reach(place, graph, view);
  });
}

}  // namespace rb::crowd
