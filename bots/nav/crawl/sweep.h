// The crawl's first stage: the stock moves, tried from every station.
#pragma once

#include "bots/nav/crawl/crew.h"
#include "bots/nav/crawl/harvest.h"

namespace rb::nav {

struct Sweep {
  std::vector<Edge> edges;
  /// Left unproven, because trying one at every phase is dear and most turn out to be pointless.
  std::vector<Candidate> near_movers;
};

Sweep sweep_stations(Crew& crew);
/// The moves that use a door as a bridge or a step. The crew's site has its doors shut.
std::vector<Edge> sweep_shut_doors(Crew& crew);
/// Whether a body could stand on some door.
bool has_door_to_stand_on(const Map& map);

/// Proves those of one station's candidates that no other of them makes pointless.
std::vector<Edge> prove_best(std::vector<Candidate> candidates, const Site& site, Bench& bench);

/// For each pair of floors, proves the few candidates that together cover the most phases.
std::vector<Edge> prove_near_movers(std::vector<Candidate> candidates, Crew& crew);

}  // namespace rb::nav
