// Works out when a move can be made, by comparing its path with the cycles of the machines near it.
#pragma once

#include <vector>

#include "bots/nav/crawl/candidate.h"

namespace rb::nav {

/// Watches one replay of a candidate, and fills in its edge's switch, gates and blackouts.
class TimingRecorder {
 public:
  TimingRecorder(const CrawlMap& crawl_map, Candidate& candidate);

  /// Call it after each tick of the replay.
  void watch(const Body& body);
  /// Call it after the last.
  void finish();

 private:
  /// Where the body, or its flying hook, is on a mover's track.
  struct Crossing {
    int mover = 0;
    int tick = 0;
    Box box;
  };

  void watch_hook(const Hook& hook);
  void pass_gate(const Shape& shape);
  void cross_track(int mover, const Box& box);
  void add_blackouts_of(std::span<const Crossing> crossings);

  const CrawlMap& crawl_map_;
  Candidate& candidate_;
  float slack_;  ///< A body this near a machine counts as in its way.
  int tick_ = 0;
  std::vector<Crossing> crossings_;
};

/// Whether a body here at this tick is so near a mover, a hazard that is on or a timed door that is
/// shut that its move would get a gate or blackout for that very time.
bool too_near_machine(const Body& body, Tick tick, const Terrain& terrain);

/// The mean wait before the edge can be started, if switches are touched as needed. Empty when it
/// never can be.
std::optional<int> typical_wait(const Edge& edge, const Map& map);

}  // namespace rb::nav
