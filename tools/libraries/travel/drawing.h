// A graph's edges as paths and colours, for pictures and for the lab.
#pragma once

#include "bots/nav/graph.h"
#include "tools/libraries/picture/picture.h"

namespace rb::tool {

std::string_view kind_name(nav::EdgeKind kind);
/// The hue tells the kind, and a fainter edge is less reliable.
Colour edge_colour(nav::EdgeKind kind, float reliability = 1);

/// For each of the graph's edges, the feet at every tick of playing it.
std::vector<std::vector<Vec2>> edge_paths(const Terrain& terrain, const nav::Graph& graph);

void draw_graph(const Terrain& terrain, const nav::Graph& graph, Picture& picture);

}  // namespace rb::tool
