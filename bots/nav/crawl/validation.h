// Turns a candidate into an edge, by finding when it works and how surely.
#pragma once

#include <optional>

#include "bots/nav/crawl/candidate.h"
#include "bots/nav/crawl/worker.h"

namespace rb::nav {

/// Whether a slightly misplaced start mostly arrives, and never kills.
inline bool is_sound(const Edge& edge) { return edge.reliability > 0.55F && edge.risk == 0; }

class EdgeValidator {
 public:
  EdgeValidator(const CrawlMap& crawl_map, Worker& worker)
      : crawl_map_(crawl_map), worker_(worker) {}

  /// Fills in the edge's switch, gates and blackouts. Returns the typical wait for them, or nothing
  /// when the move does not repeat or can never be made.
  std::optional<int> find_timing(Candidate& candidate);
  /// Fills in the edge's reliability and risk. It comes after `find_timing`.
  void test_sloppy_starts(Candidate& candidate);
  /// Both of the above. Returns whether the edge can be used.
  bool validate(Candidate& candidate);

 private:
  enum class Result : std::uint8_t { arrived, strayed, died, no_start };

  template <class Watch>
  std::optional<Outcome> replay(const Edge& edge, const Start& start, Watch&& watch);
  Result repeat(const Edge& edge, const Start& start);
  /// For a move that uses a mover. It moves the start to the middle of the time in which it works.
  void find_mover_timing(Candidate& candidate);

  const CrawlMap& crawl_map_;
  Worker& worker_;
};

}  // namespace rb::nav
