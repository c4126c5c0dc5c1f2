#include "bots/crowd/crowd.h"

#include <algorithm>

#include "bots/crowd/tuning.h"

namespace rb::crowd {

namespace {

/// Whether the way to `goal` has a stretch of floor that leads at the point, or past it.
bool route_passes(const WalkGraph& graph, Place from, Vec2 feet, Place goal, Vec2 point) {
  constexpr float margin = 2;
  const auto passes = [&](Vec2 start, Vec2 end) {
    const Box stretch = enclosing({start, start}, {end, end});
    return distance(stretch.nearest(point), point) < std::min(margin, distance(feet, point) - 0.1F);
  };
  const nav::Graph& moves = graph.graph();
  Vec2 start = feet;
  for (nav::EdgeId move = graph.field_to(goal).next_move[from]; move != nav::no_edge;) {
    const nav::Edge& edge = moves.edges()[move];
    if (passes(start, moves.nodes()[edge.from].position)) return true;
    const nav::Node& landing = moves.nodes()[edge.to];
    start = landing.position;
    move = graph.field_to(goal).next_move[graph.on_floor(landing.floor, start.x)];
  }
  return passes(start, graph.position(goal));
}

}  // namespace

void Crowd::sort_walkers(const CrowdView& view) {
  civilians_.clear();
  zombies_.clear();
  for (int index = 0; index < int(view.walkers.size()); ++index) {
    const Walker& walker = view.walkers[index];
    if (walker.kind == WalkerKind::civilian) civilians_.push_back(index);
    if (walker.kind == WalkerKind::zombie && walker.dazed_ticks < crowd_tuning.stirring_ticks)
      zombies_.push_back(walker.body.position);
  }
  std::ranges::sort(zombies_, {}, [](Vec2 feet) { return std::pair(feet.x, feet.y); });
}

void Crowd::set_out(WalkerAi& ai, Intent intent, Place place, Gait gait, Tick now) {
  ai.intent = intent;
  ai.destination = {place, graph_->position(place).x + random_.uniform(-1, 1), gait};
  ai.until = now + crowd_tuning.longest_trip_ticks;
}

void Crowd::pause(WalkerAi& ai, Tick now) {
  ai.intent = Intent::pause;
  ai.destination = {};
  const int most = ai.kind == WalkerKind::zombie ? crowd_tuning.most_zombie_pause_ticks
                                                 : crowd_tuning.most_pause_ticks;
  ai.until = now + random_.between(crowd_tuning.least_pause_ticks, most);
}

void Crowd::wander(WalkerAi& ai, Gait gait, Tick now) {
  const Place here = ai.follower.place();
  if (here == no_place) return pause(ai, now);
  // One that was knocked or hauled off its ground makes its way back, if there is a way.
  const std::span<const Place> homes = graph_->homes();
  Place goal = homes.empty() ? here : homes[random_.below(int(homes.size()))];
  const std::span<const Place> region = graph_->region_of(here);
  const bool at_home = !region.empty() && std::ranges::count(homes, region.front()) > 0;
  if (!region.empty() && (at_home || !graph_->field_to(goal).leads_from(here))) {
    goal = region[random_.below(int(region.size()))];
  }
  set_out(ai, Intent::wander, goal, gait, now);
}

std::optional<Vec2> Crowd::frightening_zombie(const Body& body, const MapState& map_state) const {
  float nearest = crowd_tuning.fright_range;
  std::optional<Vec2> found;
  const float x = body.position.x;
  auto zombie = std::ranges::lower_bound(zombies_, x - nearest, {}, &Vec2::x);
  for (; zombie != zombies_.end() && zombie->x < x + nearest; ++zombie) {
    const float gap = distance(*zombie, body.position);
    if (gap < nearest &&
        graph_->terrain().clear_line(body.centre(), body_box(*zombie).centre(), map_state)) {
      nearest = gap;
      found = *zombie;
    }
  }
  return found;
}

/// It thinks only of the zombie that frightened it, and not of any that lie on the way.
void Crowd::flee(WalkerAi& ai, Vec2 feet, Vec2 zombie, Tick now) {
  const Place here = ai.follower.place();
  if (here == no_place || graph_->region_of(here).empty()) return;
  const std::span<const Place> region = graph_->region_of(here);
  Place best = no_place;
  float best_worth = 0;
  for (int choice = 0; choice < crowd_tuning.refuge_choices; ++choice) {
    const Place place = region[random_.below(int(region.size()))];
    const FlowField& field = graph_->field_to(place);
    const bool past_zombie = route_passes(*graph_, here, feet, place, zombie);
    const int ticks = field.ticks[here];
    const int off_ticks = std::max(
        {crowd_tuning.least_flight_ticks - ticks, 0, ticks - crowd_tuning.most_flight_ticks});
    const float room =
        std::min(distance(graph_->position(place), zombie), 3 * crowd_tuning.fright_range);
    const float worth = room - float(to_seconds(off_ticks)) * ground_speed(Gait::stroll) -
                        (past_zombie ? 100.0F : 0.0F);
    if (best == no_place || worth > best_worth) {
      best = place;
      best_worth = worth;
    }
  }
  set_out(ai, Intent::flee, best, Gait::sprint, now);
}

void Crowd::think_as_civilian(WalkerAi& ai, const Body& body, const CrowdView& view) {
  const Tick now = view.map_state.tick;
  const bool done = now >= ai.until || ai.follower.arrived() || ai.follower.blocked();
  if (ai.intent == Intent::flee && !done) return;
  if (const std::optional<Vec2> zombie = frightening_zombie(body, view.map_state)) {
    return flee(ai, body.position, *zombie, now);
  }
  if (view.landing && distance(*view.landing, body.position) < crowd_tuning.helicopter_range) {
    const Place landing = graph_->below(*view.landing);
    if (ai.intent == Intent::board && ai.destination.place == landing) return;
    if (landing != no_place && random_.chance(crowd_tuning.notice_chance) &&
        graph_->field_to(landing).leads_from(ai.follower.place())) {
      const float spread = random_.uniform(-1, 1) * crowd_tuning.queue_spread;
      ai.intent = Intent::board;
      ai.destination = {landing, view.landing->x + spread, Gait::jog};
      return;
    }
  }
  // One who has set out for the helicopter goes on, even where the way leads out of its range.
  if (ai.intent == Intent::board && view.landing && !ai.follower.blocked() &&
      ai.destination.place == graph_->below(*view.landing)) {
    return;
  }
  if (!done && ai.intent != Intent::board) return;
  ai.intent == Intent::pause ? wander(ai, Gait::stroll, now) : pause(ai, now);
}

/// Heads for where the prey now is. Returns false when there is no prey, or no way to it.
bool Crowd::hunt(WalkerAi& ai, const CrowdView& view) {
  if (ai.prey < 0 || view.walkers[ai.prey].kind != WalkerKind::civilian) return false;
  const Place place = ais_[ai.prey].follower.place();
  if (place == no_place || !graph_->field_to(place).leads_from(ai.follower.place())) return false;
  ai.intent = Intent::hunt;
  ai.destination = {place, view.walkers[ai.prey].body.position.x, Gait::jog};
  return true;
}

void Crowd::think_as_zombie(WalkerAi& ai, const Body& body, const CrowdView& view) {
  const Tick now = view.map_state.tick;
  for (const Vec2 player : view.players) {
    const Vec2 offset = player - body.position;
    if (std::abs(offset.x) > crowd_tuning.lunge_range || std::abs(offset.y) > body_height ||
        ai.follower.place() == no_place) {
      continue;
    }
    ai.intent = Intent::wander;
    ai.destination = {ai.follower.place(), player.x, Gait::shamble};
    return;
  }
  const bool given_up = now >= ai.until || ai.follower.blocked();
  if (ai.intent == Intent::hunt ? !given_up && hunt(ai, view)
                                : !given_up && !ai.follower.arrived()) {
    return;
  }
  if (ai.intent == Intent::wander) return pause(ai, now);
  const bool hunts = random_.chance(hunt_) && !civilians_.empty();
  ai.prey = hunts ? civilians_[random_.below(int(civilians_.size()))] : -1;
  ai.until = now + crowd_tuning.hunt_ticks;
  if (!hunt(ai, view)) wander(ai, Gait::stroll, now);
}

std::span<const WalkerInput> Crowd::steer(const CrowdView& view) {
  ais_.resize(view.walkers.size());
  inputs_.assign(view.walkers.size(), {});
  sort_walkers(view);
  for (int index = 0; index < int(ais_.size()); ++index) {
    const Walker& walker = view.walkers[index];
    WalkerAi& ai = ais_[index];
    if (ai.kind != walker.kind) ai = {walker.kind};
    if (walker.kind == WalkerKind::none || walker.dazed_ticks > 0) continue;
    WalkerInput& input = inputs_[index];
    input = ai.follower.steer(*graph_, walker.body, view.map_state, ai.destination);
    const bool looks = (view.map_state.tick + index) % crowd_tuning.look_ticks == 0;
    if ((looks || ai.follower.blocked()) && !ai.follower.committed()) {
      walker.kind == WalkerKind::zombie ? think_as_zombie(ai, walker.body, view)
                                        : think_as_civilian(ai, walker.body, view);
    }
    input.panicking = ai.intent == Intent::flee;
  }
  return inputs_;
}

}  // namespace rb::crowd
