// A candidate is a move that landed once, and has not yet been tested or compared with others.
#pragma once

#include <vector>

#include "bots/nav/crawl/crawl_map.h"

namespace rb::nav {

/// Tenths of a degree a tick that the least skilled bot's aim turns.
inline constexpr int slowest_turn = 90;

struct Candidate {
  Edge edge;  ///< Without its timing, reliability and risk.
  Start start;
  Triggers triggers;
  float score = 0;  ///< In ticks; lower is better.
  /// How many trials came to the same. For one that uses a mover, many are a sign that its timing
  /// is easy.
  int finds = 1;

  bool uses_mover() const { return start.scene.movers; }
};

Candidate candidate_of(const Start& start, const Trial& trial, const Outcome& outcome,
                       const TrialRunner& runner, const CrawlMap& crawl_map);

/// Keeps, of the many trials from one node, the best for each place where they land and each thing
/// that they depend on.
class BestCandidates {
 public:
  explicit BestCandidates(const CrawlMap& crawl_map) : crawl_map_(crawl_map) {}

  void offer(const Start& start, const Trial& trial, const Outcome& outcome,
             const TrialRunner& runner);
  /// Adds them to the end of `all`, and forgets them.
  void move_to(std::vector<Candidate>& all);

 private:
  const CrawlMap& crawl_map_;
  std::vector<std::uint64_t> keys_;
  std::vector<Candidate> candidates_;
};

}  // namespace rb::nav
