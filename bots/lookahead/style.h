// How one bot travels: along the graph, and by look-ahead.
#pragma once

#include "bots/lookahead/situation.h"
#include "bots/nav/travel_style.h"

namespace rb::lookahead {

struct Style : nav::TravelStyle {
  /// A plain TravelStyle keeps to the graph.
  Style(const nav::TravelStyle& on_graph = {}) : nav::TravelStyle(on_graph) {}

  Limits limits{.width = 0};
  Weights weights;  ///< With nobody about, at full health.
};

}  // namespace rb::lookahead
