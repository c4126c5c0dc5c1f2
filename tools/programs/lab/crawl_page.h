// The lab's first page: the crawl, its graph, and a bot that runs between two clicks.
#pragma once

#include "bots/brain/roster.h"
#include "tools/libraries/travel/trip.h"
#include "tools/programs/lab/inspected_map.h"
#include "tools/programs/lab/plot.h"

namespace rb::lab {

/// Draws the edges of a route, thick.
void draw_route(const Plot& plot, const InspectedMap::Findings& findings,
                std::span<const nav::EdgeId> route);

class CrawlPage {
 public:
  /// `ticks` have passed since the last frame.
  void show(InspectedMap& inspected, const brain::Roster& roster, const Plot& plot,
            std::optional<Vec2> click, int ticks);
  /// When the map has changed. A trip between the same points starts again.
  void reset();

 private:
  struct SimBody {
    InspectedMap::TrialPath path;
    std::size_t tick = 0;
  };

  void show_trials(InspectedMap& inspected, const Plot& plot, int ticks);
  void show_graph(const InspectedMap& inspected, const InspectedMap::Findings& findings,
                  const Plot& plot);
  void choose_trip(const InspectedMap& inspected, const brain::Roster& roster,
                   std::optional<Vec2> click);
  void show_trip(const InspectedMap::Findings& findings, const Plot& plot, int ticks);

  std::vector<SimBody> sim_bodies_;
  std::array<bool, 8> kinds_{true, true, true, true, true, true, true, true};
  float least_reliability_ = 0;
  int character_ = 0;
  int skill_ = brain::max_skill;
  std::optional<Vec2> from_;
  std::optional<Vec2> to_;
  std::optional<tool::Trip> trip_;
};

}  // namespace rb::lab
