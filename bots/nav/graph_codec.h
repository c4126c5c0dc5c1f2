// A graph as bytes, for the cache and for telling graphs apart.
#pragma once

#include "bots/nav/graph.h"
#include "engine/core/bytes.h"

namespace rb::nav {

/// Names the graph that a crawl of this map gives: under this tuning, by this crawler.
std::uint64_t crawl_key(const Map& map);

std::uint64_t graph_hash(const Graph& graph);

Bytes encode_graph(const Graph& graph, const Map& map);
/// Throws Error when the bytes are damaged, or were made for another `crawl_key`.
Graph decode_graph(ByteSpan bytes, const Terrain& terrain);

void put_program(std::span<const ButtonHold> program, ByteWriter& out);
/// Throws Error unless it is one that an edge could hold.
std::vector<ButtonHold> get_program(ByteReader& in);

}  // namespace rb::nav
