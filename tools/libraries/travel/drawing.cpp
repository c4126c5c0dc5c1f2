#include "tools/libraries/travel/drawing.h"

#include "bots/nav/crawl/crawl_map.h"

namespace rb::tool {
namespace {

struct KindLook {
  std::string_view name;
  Colour colour;
};

constexpr std::array<KindLook, nav::edge_kind_count> kind_looks{{{"walk", {240, 240, 240}},
                                                                 {"jump", {110, 230, 120}},
                                                                 {"drop", {120, 160, 255}},
                                                                 {"ladder", {240, 200, 110}},
                                                                 {"wall jump", {230, 130, 255}},
                                                                 {"hook", {80, 225, 235}},
                                                                 {"jump pad", {255, 245, 90}},
                                                                 {"rocket jump", {255, 100, 90}},
                                                                 {"teleport", {255, 150, 210}}}};

}  // namespace

std::string_view kind_name(nav::EdgeKind kind) { return kind_looks[int(kind)].name; }

Colour edge_colour(nav::EdgeKind kind, float reliability) {
  Colour colour = kind_looks[int(kind)].colour;
  colour.alpha = std::uint8_t(mix(50, 190, reliability));
  return colour;
}

std::vector<std::vector<Vec2>> edge_paths(const Terrain& terrain, const nav::Graph& graph) {
  const nav::CrawlMap crawl_map(terrain, std::make_shared<nav::Floors>(graph.floors()),
                                {graph.nodes().begin(), graph.nodes().end()});
  std::vector<std::vector<Vec2>> paths;
  for (const nav::Edge& edge : graph.edges()) {
    const nav::Edge timing{.blackouts = edge.blackouts};
    const Tick tick = nav::wait_for(timing, 0, {}, terrain.map()).value_or(0);
    const nav::Node& from = graph.nodes()[edge.from];
    const nav::Node& to = graph.nodes()[edge.to];
    const nav::Scene scene{.movers = true, .shut_doors = edge.needs_shut_door()};
    const auto trial = crawl_map.begin({edge.from, edge.run, tick, edge.offset, scene});
    if (nav::is_stride(edge) || !trial) {
      paths.push_back({from.position, to.position});
      continue;
    }
    nav::Simulator simulator = crawl_map.simulator(scene);
    std::vector<Vec2>& path = paths.emplace_back(1, trial->body().position);
    nav::play_out({nav::Playback(edge.program), trial->start_floor}, trial->sim_body, {},
                  nav::instant_turn, simulator, crawl_map.floors(),
                  [&](const nav::SimBody& sim_body) { path.push_back(sim_body.body.position); });
  }
  return paths;
}

void draw_graph(const Terrain& terrain, const nav::Graph& graph, Picture& picture) {
  const std::vector<std::vector<Vec2>> paths = edge_paths(terrain, graph);
  for (std::size_t i = 0; i < paths.size(); ++i) {
    picture.path(paths[i], edge_colour(graph.edges()[i].kind, graph.edges()[i].reliability));
  }
  for (const nav::Node& node : graph.nodes()) picture.dot(node.position, {255, 255, 255});
}

}  // namespace rb::tool
