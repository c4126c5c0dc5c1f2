// The look-ahead: a beam search over presses, played through the real simulation. It keeps the few
// best plans, tries every choice of press after each, scores where they end, and repeats.
#pragma once

#include <vector>

#include "bots/lookahead/fight_model.h"
#include "bots/lookahead/landing.h"
#include "bots/tactics/travel_field.h"
#include "engine/core/random.h"

namespace rb::lookahead {

inline constexpr int travel_press_ticks = 9;
/// Feet this near to a goal have arrived, and would take an item there.
inline constexpr float arrival_range = 0.8F;

struct SearchRequest {
  const Terrain& terrain;
  const tactics::TravelGrid& grid;
  const tactics::TravelField* field;  ///< Null when it has nowhere to go.
  const nav::SelfState& self;
  const RecentBodies& recent;  ///< See FightModel.
  const Situation& situation;
  LandingRules landing;
  std::span<const Press> last_plan;  ///< What is left of it. It is tried again beside the beam.
};

struct SearchResult {
  Plan plan;
  float ticks_gained = 0;  ///< On the way to the goal, by the end of the searched presses.
  int ticks = 0;           ///< That those presses take.
  bool arrives = false;
};

/// It keeps its buffers between searches, so only the first few allocate.
class Search {
 public:
  /// One press that was tried.
  struct Node {
    State state;
    FightState fight;
    Press press;
    int parent = -1;
    int depth = 0;
    float value = 0;  ///< Of the presses so far.
    float score = 0;  ///< The same, with an estimate of the rest.
    float ticks_left = 0;
    unsigned spent_projectiles = 0;
    bool arrived = false;
    bool follows_last_plan = false;
  };

  explicit Search(std::uint64_t seed) : random_(seed) {}

  /// Nothing when no plan that it tried can end safely.
  std::optional<SearchResult> run(const SearchRequest& request);

  /// Of the last search, for the lab. The first is the body as it was.
  std::span<const Node> nodes() const { return nodes_; }
  /// The node that ends the plan, or 0 when there was none.
  int chosen() const { return chosen_; }

 private:
  class Run;

  Random random_;
  std::vector<Node> nodes_;
  std::vector<int> ranked_;
  std::vector<int> beam_;
  int chosen_ = 0;
};

}  // namespace rb::lookahead
