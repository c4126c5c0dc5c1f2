// Finds routes over the graph with A*, weighing time, damage and risk as one bot does.
#pragma once

#include "bots/nav/graph.h"
#include "bots/nav/self_state.h"
#include "bots/nav/travel_style.h"

namespace rb::nav {

/// Extra seconds that passing a node costs, such as for an enemy's firing line.
struct NodeCost {
  NodeId node = no_node;
  float seconds = 0;
};

/// A place on a floor, as the floor stands in the map file.
struct Spot {
  int floor = no_floor;
  float x = 0;
};

/// Where a route ends: at a spot, or with a move through a pickup in mid-air.
struct Destination {
  Spot spot;
  int aerial_pickup = -1;
};

Destination destination_of(const Goal& goal, const Graph& graph);

struct Plan {
  std::vector<EdgeId> route;
  /// When each edge is expected to start.
  std::vector<Tick> starts;
  /// The ticks of its edges and waits, with nothing added for stopping and turning between them.
  int ticks = 0;
};

class Planner {
 public:
  Planner(const Map& map, std::shared_ptr<const Graph> graph, const TravelStyle& style,
          std::uint64_t seed);

  void set_graph(std::shared_ptr<const Graph> graph);
  void set_style(const TravelStyle& style) { style_ = style; }
  void set_urgency(float urgency) { urgency_ = urgency; }
  void set_node_costs(std::vector<NodeCost> node_costs);
  /// Raises the cost of an edge that the bot failed to take, for a while. After a few failures the
  /// edge is left out.
  void penalise(EdgeId edge, Tick tick);

  /// Whether some route leads there, timing aside. Costs next to nothing.
  bool possible(const SelfState& self, int floor, const Destination& to) const;
  /// Nothing when no route works from now.
  std::optional<Plan> plan(const SelfState& self, Spot from, const Destination& to);

  const Graph& graph() const { return *graph_; }
  const TravelStyle& style() const { return style_; }

 private:
  static constexpr int no_deadline = 1 << 30;

  /// One way of getting to a node.
  struct Label {
    NodeId node = no_node;
    EdgeId via = no_edge;
    int parent = -1;
    int sibling = -1;  ///< Another of this node and heading, with other switches or deadline.
    int heading = 0;
    float price = 0;  ///< In ticks.
    int elapsed = 0;  ///< With the time that stopping and turning take.
    int unpadded = 0;
    int started = 0;  ///< The `elapsed` at which `via` began.
    /// The last switches whose doors are still open, latest first, with `elapsed` for their ticks.
    std::array<Touch, 4> touches{{{-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}}};
    std::uint64_t switches = 0;  ///< A bit for each of `touches`.
    /// The `elapsed` by which it must have left the node's floor, if that is unsafe.
    int deadline = no_deadline;
    bool replaced = false;
    bool arrived = false;
  };
  struct EdgePenalty {
    EdgeId edge;
    int count;
    Tick until;
  };

  void follow(int index, const Edge& edge, const SelfState& self, const Destination& to);
  /// Takes the edge from a label as soon as it can, but not before `earliest`.
  std::optional<Label> extend(int index, const Edge& edge, int earliest,
                              const SelfState& self) const;
  /// The machines as they will be when the label gets to its node.
  static MapState state_at(const Label& label, const MapState& now);
  int deadline_of(const Label& label, const MapState& now) const;
  void aim_at(const Destination& to);
  /// A hopeful guess of the ticks from the node to `target_`.
  float estimate(NodeId node);
  float price_of(const Edge& edge, EdgeId id, const SelfState& self) const;
  void touch(Label& label, int switch_index, int tick) const;
  void enter(Label label, float estimate);
  Plan unwind(int index, Tick now) const;

  const Map* map_;
  std::shared_ptr<const Graph> graph_;
  TravelStyle style_;
  std::uint64_t variety_seed_;
  float urgency_ = 0;
  std::vector<NodeCost> node_costs_;
  std::vector<float> node_cost_ticks_;  ///< By node.
  std::vector<EdgePenalty> penalties_;
  std::array<int, max_switches> longest_open_{};  ///< Of each switch's doors, in ticks.
  Vec2 target_;
  float target_from_exit_ = 0;        ///< Tiles from the nearest teleporter's exit.
  std::vector<float> to_teleporter_;  ///< By node, in tiles; filled in as it is needed.
  std::vector<Label> labels_;
  std::vector<int> first_label_;  ///< By node and heading.
  std::vector<std::pair<float, int>> open_;
};

}  // namespace rb::nav
