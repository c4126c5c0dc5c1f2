// Judges players' tricks by simulating them, and adds the ones that help to a crawled graph.
#pragma once

#include "bots/nav/crawl/site.h"
#include "bots/nav/graph.h"
#include "bots/nav/learn/trick.h"

namespace rb::nav {

class School {
 public:
  School(const Terrain& terrain, std::shared_ptr<const Graph> crawled);

  /// Returns whether the graph changed: the trick repeats, and reaches somewhere new or beats the
  /// graph. Past max_learned_moves, the one that saves the least time makes way.
  bool consider(const Trick& trick);

  const std::shared_ptr<const Graph>& graph() const { return graph_; }
  std::vector<Trick> tricks() const;

 private:
  struct Lesson {
    Trick trick;
    Edge edge;
    int saved_ticks = 0;
  };

  std::optional<Edge> reenact(const Trick& trick) const;
  int saved_ticks(const Edge& edge, Tick tick) const;

  const Terrain& terrain_;
  std::shared_ptr<const Graph> crawled_;
  std::shared_ptr<const Graph> graph_;
  Site site_;
  std::vector<Lesson> lessons_;
};

}  // namespace rb::nav
