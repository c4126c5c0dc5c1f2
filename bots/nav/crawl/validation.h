// Turns a move that landed once into an edge: what it passes, when it works, and how surely.
#pragma once

#include <optional>

#include "bots/nav/crawl/found_edges.h"

namespace rb::nav {

/// A move may end this far from its node and still count as having got there.
inline constexpr float landing_slack = 3;

/// Tenths of a degree a tick that the least skilled bot's aim turns.
inline constexpr int slowest_turn = 90;

/// Whether a sloppy start mostly arrives, and never kills.
inline bool is_sound(const Edge& edge) { return edge.reliability > 0.55F && edge.risk == 0; }

class EdgeValidator {
 public:
  /// `simulator` is on the CrawlMap's trial terrain.
  EdgeValidator(const CrawlMap& crawl_map, Simulator& simulator)
      : crawl_map_(crawl_map), simulator_(simulator) {}

  /// Nothing when the move does not repeat, or can never pass a door or hazard in time.
  std::optional<Edge> validate(const Candidate& candidate);

  std::int64_t trials() const { return trials_; }

 private:
  enum class Result : std::uint8_t { arrived, strayed, died, no_start };

  template <class Watch>
  std::optional<Outcome> replay(const Start& start, const Program& program, Watch&& watch);
  std::optional<Edge> describe(const Candidate& candidate, const Program& program);
  Result repeat(const Edge& edge, const Start& start, const Program& program);
  /// Returns a tick in the middle of the longest open stretch.
  Tick find_window(Edge& edge, const Candidate& candidate, const Program& program);
  void test_sloppy_starts(Edge& edge, const Start& start, const Program& program);

  const CrawlMap& crawl_map_;
  Simulator& simulator_;
  std::int64_t trials_ = 0;
};

}  // namespace rb::nav
