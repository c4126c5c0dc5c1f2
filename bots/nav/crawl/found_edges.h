// Keeps, of the many trials that land, the quickest for each place and each thing they depend on.
#pragma once

#include <vector>

#include "bots/nav/crawl/crawl_map.h"

namespace rb::nav {

/// A move that landed once, and is not yet tested.
struct Candidate {
  Start start;
  NodeId to = no_node;
  float score = 0;  ///< In ticks; lower is better.
  int damage = 0;
  bool uses_rocket = false;
  Triggers triggers;
  std::vector<ButtonHold> program;
  int finds =
      1;  ///< How many trials came to the same; for one near a mover, a sign of a wide window.

  bool near_mover() const { return triggers.movers[0] >= 0; }
};

class FoundEdges {
 public:
  explicit FoundEdges(const CrawlMap& crawl_map) : crawl_map_(crawl_map) {}

  void offer(const Start& start, const Trial& trial, const Outcome& outcome);
  std::vector<Candidate> take() { return std::move(candidates_); }

 private:
  const CrawlMap& crawl_map_;
  std::vector<std::uint64_t> keys_;
  std::vector<Candidate> candidates_;
};

Candidate candidate_of(const Start& start, const Trial& trial, const Outcome& outcome,
                       const CrawlMap& crawl_map);

}  // namespace rb::nav
