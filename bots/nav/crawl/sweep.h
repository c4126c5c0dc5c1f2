// The crawl's first stage: the stock moves, tried from every node.
#pragma once

#include "bots/nav/crawl/found_edges.h"
#include "bots/nav/crawl/worker_pool.h"

namespace rb::nav {

struct Sweep {
  std::vector<Edge> edges;
  /// Left unproven, because trying one at every phase is dear and most turn out to be pointless.
  std::vector<Candidate> near_movers;
};

Sweep sweep_nodes(WorkerPool& pool);
/// The moves that use a door as a bridge or a step. The pool's CrawlMap has its doors shut.
std::vector<Edge> sweep_shut_doors(WorkerPool& pool);
/// Whether a body could stand on some door.
bool has_door_to_stand_on(const Map& map);

/// Proves those of one node's candidates that no other of them makes pointless.
std::vector<Edge> validate_best(std::vector<Candidate> candidates, const CrawlMap& crawl_map,
                                WorkerState& worker);

/// For each pair of floors, proves the few candidates that together cover the most phases.
std::vector<Edge> validate_near_movers(std::vector<Candidate> candidates, WorkerPool& pool);

}  // namespace rb::nav
