// Draws what a bot has weighed, on a Picture or on the lab's Plot. The worst is blue, and the best
// is yellow.
#pragma once

#include <algorithm>

#include "bots/lookahead/search.h"
#include "bots/tactics/positions.h"
#include "tools/libraries/picture/picture.h"

namespace rb::tool {

/// `merit` runs from 0 to 1.
inline Colour merit_colour(float merit) {
  return {std::uint8_t(mix(60, 255, merit)), std::uint8_t(mix(90, 220, merit)),
          std::uint8_t(mix(255, 40, merit)), 200};
}

/// Each press that the last look-ahead tried, ranked among those of its depth, and the chosen plan
/// in white.
void draw_presses(auto& canvas, const lookahead::Search& search) {
  using Node = lookahead::Search::Node;
  const std::span<const Node> nodes = search.nodes();
  const auto draw = [&](const Node& node, Colour colour, float width) {
    const Body& body = node.state.sim.body;
    canvas.line(nodes[node.parent].state.sim.body.centre(), body.centre(), colour, width);
    canvas.dot(body.centre(), colour, width + 1.5F);
  };
  for (const Node& node : nodes) {
    if (node.parent < 0) continue;
    const auto rival = [&](const Node& other) { return other.depth == node.depth; };
    const auto beaten = [&](const Node& other) { return rival(other) && other.score < node.score; };
    draw(node,
         merit_colour(float(std::ranges::count_if(nodes, beaten)) /
                      float(std::ranges::count_if(nodes, rival))),
         1.5F);
  }
  for (int index = search.chosen(); index > 0; index = nodes[index].parent) {
    draw(nodes[index], {255, 255, 255}, 3);
    const Body& body = nodes[index].state.sim.body;
    if (body.hook.caught()) canvas.line(body.centre(), body.hook.tip, {255, 255, 255, 90});
  }
}

void draw_positions(auto& canvas, const nav::Graph& graph,
                    std::span<const tactics::RatedNode> rated) {
  if (rated.empty()) return;
  const auto [worst, best] = std::ranges::minmax(rated, {}, &tactics::RatedNode::score);
  for (const tactics::RatedNode& point : rated) {
    const float merit = (point.score - worst.score) / std::max(best.score - worst.score, 0.001F);
    canvas.dot(graph.nodes()[point.node].position, merit_colour(merit), 5 + 8 * merit);
  }
}

}  // namespace rb::tool
