// Chooses which candidates become edges. Most are pointless, because other moves and walking get to
// the same place about as soon, and those are dropped before any time is spent on testing them.
#pragma once

#include <utility>
#include <vector>

#include "bots/nav/crawl/candidate.h"
#include "bots/nav/crawl/edge_store.h"
#include "bots/nav/crawl/worker.h"

namespace rb::nav {

/// Candidates are taken in passes, the quickest first, and between passes the store is given the
/// edges chosen everywhere. So a long move is compared with routes made of short ones.
inline constexpr int selection_passes = 8;

/// Works on the candidates of one section of a floor.
class EdgeSelector {
 public:
  EdgeSelector(const CrawlMap& crawl_map, const EdgeStore& store)
      : crawl_map_(&crawl_map), store_(&store) {}

  void set_candidates(std::vector<Candidate> candidates);
  void run_pass(int pass, Worker& worker);
  /// The edges chosen since the last call.
  std::vector<Edge> take() { return std::exchange(chosen_, {}); }

 private:
  /// What is remembered of a candidate that has been tested.
  struct Tested {
    NodeId from = no_node;
    NodeId to = no_node;
    float cost = 0;
    int damage = 0;
    bool needs_rocket = false;
    bool needs_quick_aim = false;
    bool sound = false;
    std::uint64_t machines = 0;  ///< A hash of those that it waits for; 0 for none.
    int pickup = -1;
    int switch_index = -1;
  };

  static Tested summary_of(const Candidate& candidate, int wait);
  /// How strongly the moves tested so far make this one pointless.
  int rivalry(const Tested& move) const;
  bool item_wanted(const Candidate& candidate) const;
  std::vector<float> route_costs(std::span<const Candidate> candidates, Worker& worker) const;
  void consider(Candidate& candidate, float route_cost, Worker& worker);
  /// Tests the few candidates with one destination that together work for the most of the time.
  void cover_mover_phases(std::span<Candidate> group, Worker& worker);
  void choose_mover_moves(std::vector<Candidate> candidates, Worker& worker);

  const CrawlMap* crawl_map_;
  const EdgeStore* store_;
  std::vector<std::vector<Candidate>> by_pass_;
  std::vector<Tested> tested_;
  std::vector<Edge> chosen_;
};

}  // namespace rb::nav
