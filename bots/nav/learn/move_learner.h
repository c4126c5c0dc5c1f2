// Judges players' moves by simulating them, and adds the ones that help to a crawled graph.
#pragma once

#include "bots/nav/crawl/crawl_map.h"
#include "bots/nav/graph.h"
#include "bots/nav/learn/learned_move.h"

namespace rb::nav {

class MoveLearner {
 public:
  MoveLearner(const Terrain& terrain, std::shared_ptr<const Graph> crawled);

  /// Returns whether the graph changed: the move repeats, and reaches somewhere new or beats the
  /// graph. Past max_learned_moves, the one that saves the least time makes way.
  bool consider(const LearnedMove& learned_move);

  const std::shared_ptr<const Graph>& graph() const { return graph_; }
  std::vector<LearnedMove> learned_moves() const;

 private:
  struct AcceptedMove {
    LearnedMove learned_move;
    Edge edge;
    int saved_ticks = 0;
  };

  bool consider_as_is(const LearnedMove& learned_move);
  std::optional<Edge> replay(const LearnedMove& learned_move, Scene scene) const;
  int saved_ticks(const Edge& edge, Tick tick) const;

  const Terrain& terrain_;
  std::shared_ptr<const Graph> crawled_;
  std::shared_ptr<const Graph> graph_;
  CrawlMap crawl_map_;
  std::vector<AcceptedMove> accepted_moves_;
};

}  // namespace rb::nav
