#include "tools/libraries/travel/trip.h"

#include <algorithm>

namespace rb::tool {
namespace {

constexpr float goal_range = 1;
/// Long enough to plan again a few times.
constexpr int giving_up_ticks = to_ticks(1);

}  // namespace

nav::Goal goal_at(Vec2 point, const Map& map) {
  if (map.goal == point) return {point, nav::goal_item(map)};
  const auto near = std::ranges::find_if(
      map.pickups, [&](const Pickup& pickup) { return distance(pickup.position, point) < 0.3F; });
  return {point, near == map.pickups.end() ? -1 : int(near - map.pickups.begin())};
}

Trip::Trip(const std::shared_ptr<const Terrain>& terrain, std::shared_ptr<const nav::Graph> graph,
           const TripOrder& order)
    : order_(order),
      world_(terrain, Rules{}, 0, order.first_tick),
      graph_(std::move(graph)),
      moves_(std::make_shared<const tactics::TacticalMap>(terrain, graph_), order.style,
             order.seed) {
  world_.apply({.kind = Command::Kind::join, .seat = 0});
  world_.apply({.kind = Command::Kind::place, .seat = 0, .position = order.from});
  log_.path.push_back(player().body.position);
  log_.arrived =
      player().alive && distance(player().body.position, order.goal.position) <= goal_range;
}

bool Trip::over() const { return log_.arrived || log_.no_way || log_.ticks() >= order_.most_ticks; }

Input Trip::think() {
  const Player& self = player();
  if (!self.alive) {
    moves_.reset();
    return {0, self.input.aim};
  }
  const nav::SelfState state{self.body, self.input.aim, self.loadout, self.vitals.health,
                             world_.state().map_state};
  const int floor = graph_->floors().under(self.body);
  if (log_.planned_ticks == 0 && floor != nav::no_floor) {
    nav::Planner planner(world_.terrain()->map(), graph_, order_.style, order_.seed);
    const auto plan = planner.plan(state, {floor, self.body.position.x},
                                   nav::destination_of(order_.goal, *graph_));
    if (plan) log_.planned_ticks = log_.ticks() + plan->ticks;
  }
  moves_.go_to(order_.goal);
  const nav::Steering steering = moves_.steer(state, {order_.style.limits, order_.style.weights});
  return {steering.buttons, steering.aim.value_or(self.input.aim)};
}

void Trip::tick() {
  const Input input = think();
  const Vec2 before = player().body.position;
  world_.tick({&input, 1});
  const Body& body = player().body;
  log_.inputs.push_back(input);
  log_.path.push_back(body.position);
  for (const Event& event : world_.events()) {
    log_.deaths += int(event.kind == EventKind::died);
    if (event.kind == EventKind::hurt) log_.damage += event.amount;
  }
  const nav::Progress progress = moves_.progress();
  log_.still_ticks += int(body.position == before && progress != nav::Progress::waiting);
  log_.arrived = player().alive && distance(body.position, order_.goal.position) <= goal_range;
  const bool lost = progress == nav::Progress::unreachable || progress == nav::Progress::arrived;
  lost_ticks_ = lost ? lost_ticks_ + 1 : 0;
  log_.no_way = !log_.arrived && lost_ticks_ >= giving_up_ticks;
}

const TripLog& Trip::finish() {
  while (!over()) tick();
  return log_;
}

}  // namespace rb::tool
