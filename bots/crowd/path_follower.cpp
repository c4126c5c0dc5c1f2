#include "bots/crowd/path_follower.h"

namespace rb::crowd {
namespace {

constexpr float arrival_range = 0.4F;
/// This near the start of a move it breaks into a run, as the graph's moves expect.
constexpr float run_up_range = 2;
constexpr int recovery_pause_ticks = 8;
constexpr int longest_rest_ticks = to_ticks(0.8);

Buttons stand_still(const nav::FollowContext& context) {
  const nav::Floor& floor = context.floors()[context.floor];
  const float skid = context.speed() * std::abs(context.speed()) / (2 * floor.deceleration());
  return nav::walk_to(floor.clamp(context.x + skid), context);
}

/// The ways to a floor that are tried in turn, the laziest first.
std::vector<nav::Program> escapes(const Body& body) {
  std::vector<nav::Program> programs;
  const int onward = body.velocity.x < 0 ? -1 : 1;
  for (const int side : {0, -onward, onward}) {
    programs.push_back(nav::Program().then(1, button::toward(side)));
  }
  for (const Buttons way : {button::up, button::down})
    programs.push_back(nav::Program().then(1, way));
  for (const int side : {-onward, onward}) {
    for (const int steered : {12, 40}) {
      const Buttons toward = button::toward(side);
      programs.push_back(
          nav::Program().then(1, toward).then(steered, toward | button::jump).then(1, 0));
    }
  }
  return programs;
}

}  // namespace

WalkerInput PathFollower::commit(nav::Rollout rollout, int floor) {
  playing_ = std::make_unique<Playing>(Playing{std::move(rollout)});
  playing_->move = {nav::Playback(playing_->rollout.program.holds()), floor};
  approach_.reset();
  edge_ = nav::no_edge;
  return play();
}

WalkerInput PathFollower::play() {
  ++playing_->played;
  return {playing_->move.playback.next({}, nav::instant_turn).buttons, Gait::sprint};
}

void PathFollower::review_move(const nav::FollowContext& context, Gait gait) {
  const Body& body = context.self.body;
  const std::vector<Vec2>& path = playing_->rollout.path;
  const std::size_t played = playing_->played;
  if (playing_->move.ends_on(context.floor, body)) {
    // Moves are made at a sprint, so a slower walker rests afterwards to keep to its own pace.
    const float slowness = tuning.run_speed / ground_speed(gait) - 1;
    rests_until_ = context.tick() + std::min(int(float(played) * slowness), longest_rest_ticks);
    playing_.reset();
  } else if (played > path.size() || path[played - 1] != body.position) {
    playing_.reset();
  }
}

WalkerInput PathFollower::recover(const nav::FollowContext& context) {
  approach_.reset();
  edge_ = nav::no_edge;
  if (context.tick() < recovers_at_) return {};
  recovers_at_ = context.tick() + recovery_pause_ticks;
  for (const nav::Program& program : escapes(context.self.body)) {
    nav::Rollout rollout = nav::simulate_program(program, context);
    if (rollout.outcome.landed && !context.floors()[rollout.outcome.floor].unsafe) {
      return commit(std::move(rollout), context.floor);
    }
  }
  return {};
}

WalkerInput PathFollower::travel(const WalkGraph& graph, const nav::FollowContext& context,
                                 const Destination& destination) {
  const nav::Floor& floor = context.floors()[context.floor];
  if (edge_ == nav::no_edge || goal_ != destination.place) {
    const FlowField& field = graph.field_to(destination.place);
    blocked_ = !field.leads_from(place_);
    if (blocked_) return {stand_still(context), Gait::sprint};
    if (edge_ != field.next_move[place_]) approach_.reset();
    edge_ = field.next_move[place_];
    goal_ = destination.place;
  }
  if (edge_ == nav::no_edge) {
    const float x = floor.clamp(destination.x);
    arrived_ = std::abs(x - context.x) < arrival_range;
    return {arrived_ ? stand_still(context) : nav::walk_to(x, context), destination.gait};
  }

  const nav::Edge& edge = context.graph.edges()[edge_];
  const float start = floor.clamp(context.graph.nodes()[edge.from].position.x + edge.offset);
  if (!approach_ && std::abs(start - context.x) > std::max(run_up_range, floor.run_up() + 1)) {
    return {nav::walk_to(start, context), destination.gait};
  }
  if (!approach_) approach_.emplace(edge, never);
  nav::EdgeApproach::Advice advice = approach_->advise(context);
  if (advice.go) return commit(std::move(*advice.go), context.floor);
  blocked_ = approach_->gives_up() || !advice.opens_at;
  if (blocked_) approach_.reset();
  return {advice.steering.buttons, Gait::sprint};
}

WalkerInput PathFollower::steer(const WalkGraph& graph, const Body& body, const MapState& map_state,
                                const Destination& destination) {
  const nav::Floors& floors = graph.graph().floors();
  const int floor = floors.under(body);
  const float shift = floor == nav::no_floor ? 0 : floors.shift(floor, map_state.tick).x;
  const nav::SelfState self{.body = body, .map_state = map_state};
  const nav::FollowContext context{graph.terrain(),   graph.graph(), self,
                                   nav::instant_turn, floor,         body.position.x - shift};
  arrived_ = blocked_ = false;
  if (playing_) review_move(context, destination.gait);
  if (playing_) return play();
  if (floor == nav::no_floor || floors[floor].unsafe) return recover(context);

  place_ = graph.on_floor(floor, context.x);
  if (edge_ != nav::no_edge &&
      context.graph.nodes()[context.graph.edges()[edge_].from].floor != floor) {
    edge_ = nav::no_edge;
  }
  const bool resting = map_state.tick < rests_until_ && destination.gait != Gait::sprint;
  if (destination.place == no_place || resting) return {stand_still(context), destination.gait};
  return travel(graph, context, destination);
}

}  // namespace rb::crowd
