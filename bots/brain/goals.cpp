#include "bots/brain/goals.h"

namespace rb::brain {
namespace {

using Kind = Goal::Kind;

constexpr int shun_ticks = to_ticks(20);
constexpr int taken_ticks = 4;
constexpr int roaming_ticks = to_ticks(2);
constexpr int lost_ticks = to_ticks(1.5);
constexpr int pursuit_ticks = to_ticks(0.4);
constexpr int least_position_ticks = to_ticks(0.6);
constexpr int most_position_ticks = to_ticks(1.3);
constexpr int clue_ticks = to_ticks(1.5);
/// A target who has ducked is often back on the same line within this time.
constexpr int line_held_ticks = to_ticks(1.5);
constexpr int post_ticks = to_ticks(2);
/// A place unseen for longer than this is no more interesting.
constexpr float longest_absence_seconds = 40;
/// A quarry further than this is first walked toward, whatever the character's tactic.
constexpr float tactical_seconds = 3.5F;
/// Tiles a second, in a straight line, that a flag's carrier is expected to make.
constexpr float carrier_speed = 14;
constexpr float springing_range = 5;
constexpr float defending_range = 7;
constexpr float escorting_range = 5;
constexpr int stroll_tries = 12;

/// Long enough for a journey that goes badly and waits for a lift.
Tick deadline(const BrainContext& context, float seconds) {
  return context.now.tick() + to_ticks(2.5F * seconds + 8);
}

Goal goal_to(const BrainContext& context, Kind kind, nav::NodeId node, Tick until) {
  return {kind, {context.tactical_map.position(node)}, until};
}

/// Whether the enemy that the bot was waiting for has come, or is getting away.
bool ambush_is_over(const BrainContext& context, const Goal& goal) {
  if (!context.target_in_sight()) return false;
  const Body& enemy = context.target->body;
  const Vec2 offset = enemy.position - context.now.feet();
  const bool leaving = goal.tactic != Tactic::peek && dot(offset, enemy.velocity) > 0;
  return leaving || length(offset) < springing_range;
}

/// Whether it is a sniper that sees its target or has just seen it, and so has no better place to
/// go.
bool has_its_line(const BrainContext& context, Tactic tactic) {
  return tactic == Tactic::peek && holds_a_line(context, tactic) &&
         context.age(context.target->seen_at) < line_held_ticks;
}

float urgency_of(Action action, const Considerations& considerations) {
  if (action == Action::flee) return 1;
  if (action == Action::take_flag || action == Action::return_flag) return 0.5F;
  return action == Action::wander ? 0 : 0.3F * considerations[Consideration::enemy_nearness];
}

}  // namespace

GoalPlanner::GoalPlanner(const Map& map, std::uint64_t seed)
    : random_(seed),
      positions_(random_.next()),
      shunned_until_(place_count(map), never),
      visited_at_(shunned_until_) {}

void GoalPlanner::drop() {
  goal_.reset();
  positions_.forget();
}

void GoalPlanner::review(const BrainContext& context, const lookahead::MoveController& moves) {
  if (!goal_) return;
  const Tick tick = context.now.tick();
  const bool arrived = moves.progress() == nav::Progress::arrived;
  const bool blocked = moves.progress() == nav::Progress::unreachable;
  const bool late = tick >= goal_->until;
  if (goal_->place >= 0 && (blocked || late)) shunned_until_[goal_->place] = tick + shun_ticks;
  if (blocked && goal_->place < 0) lost_until_ = tick + lost_ticks;
  // It sees a pickup go only after its reaction time, but knows that it ran through it.
  const bool taken =
      on(Kind::pickup) && arrived && context.memory.place(goal_->place).ready_from <= tick;
  if (taken) shunned_until_[goal_->place] = tick + context.skill.reaction_ticks + taken_ticks;
  const bool ambush =
      on(Kind::patrol) || on(Kind::clue) ||
      (on(Kind::position) && (goal_->tactic == Tactic::head_off || goal_->tactic == Tactic::peek));
  if (goal_->waits_until != never && ambush_is_over(context, *goal_)) return goal_.reset();
  if (arrived && ambush && goal_->waits_until == never && context.character.moves.patience > 0) {
    goal_->waits_until = tick + to_ticks(context.character.moves.patience);
    goal_->until = goal_->waits_until;
    return;
  }
  const bool stays =
      (on(Kind::pickup) && !taken) || tick < goal_->waits_until ||
      (on(Kind::position) && (goal_->tactic == Tactic::hide || goal_->tactic == Tactic::freeze ||
                              has_its_line(context, goal_->tactic)));
  // Turning just short of a position keeps a fighter from ever standing still.
  const bool nearly = on(Kind::position) && distance(goal_->goal.position, context.now.feet()) < 1;
  if (arrived && on(Kind::patrol)) visited_at_[goal_->place] = tick;
  if (blocked || late || ((arrived || nearly) && !stays)) goal_.reset();
}

void GoalPlanner::run(const BrainContext& context, Action action, const Assessment& assessment,
                      lookahead::MoveController& moves) {
  review(context, moves);
  if (context.node == nav::no_node) {
    goal_ = roam(context);
    return moves.go_to(goal_->goal);
  }
  if (!context.ordered(TeamOrder::Kind::defend)) ordered_post_.reset();
  // With nobody to hide from, reloading is done on the way.
  if (action == Action::reload && assessment.considerations[Consideration::cover_nearness] == 0)
    action = last_action_;
  if (action != Action::reload) last_action_ = action;
  const Goal goal =
      context.now.tick() < lost_until_ ? stroll(context) : next(context, action, assessment);
  const bool same_goal = goal_ && goal_->goal == goal.goal;
  goal_ = goal;
  if (same_goal) return;

  const bool heedless =
      assessment.considerations[Consideration::panic] > 0 && action == Action::flee;
  std::vector<nav::NodeCost> node_costs;
  // One who swings follows the graph only past an obstacle, where a detour just loses time.
  if (context.features.firing_lines && context.mood.tactical && !heedless && !context.swings()) {
    const bool engaging = on(Kind::position) && goal.tactic <= Tactic::skirmish;
    const Seat except = engaging ? context.target->seat : no_seat;
    node_costs =
        tactics::firing_line_costs(context.tactical_map, known_shooters(context, false, except),
                                   known_shooters(context, true, no_seat));
  }
  moves.navigator().set_node_costs(std::move(node_costs));
  moves.navigator().set_urgency(urgency_of(action, assessment.considerations));
  moves.go_to(goal.goal);
}

void GoalPlanner::send_to(const BrainContext& context, Vec2 spot,
                          lookahead::MoveController& moves) {
  const Goal goal = go_to_spot(context, spot);
  if (!goal_ || goal_->goal != goal.goal) moves.go_to(goal.goal);
  goal_ = goal;
}

Goal GoalPlanner::next(const BrainContext& context, Action action, const Assessment& assessment) {
  const Observation& now = context.now;
  const bool enemy = context.target != nullptr;
  switch (action) {
    case Action::attack:
      return enemy ? take_position(context, attack_tactic(context)) : hunt(context);
    case Action::reload:
    case Action::take_cover:
      return enemy ? take_position(context, Tactic::hide) : stroll(context);
    case Action::heal:
      return fetch(context, assessment.pickups.health);
    case Action::arm_up:
      return fetch(context, assessment.pickups.gear);
    case Action::hunt:
      return hunt(context);
    case Action::flee:
      return enemy ? flee(context, assessment) : stroll(context);
    case Action::take_flag:
      if (!context.carrying()) return go_for_flag(context, false);
      if (now.own_flag.home) return go_to_base(context, true);
      // With no team-mate to do it, nobody scores until the carrier fetches its own flag.
      if (now.team_size == 1) return go_for_flag(context, true);
      return keep_post(context, flag_base(context, true), escorting_range);
    case Action::return_flag:
      return go_for_flag(context, true);
    case Action::escort:
      return escort(context);
    case Action::defend:
      return defend(context);
    case Action::wander:
      break;
  }
  return stroll(context);
}

Goal GoalPlanner::fetch(const BrainContext& context, const PickupChoice& find) {
  if (find.pickup < 0) return stroll(context);
  if (on(Kind::pickup) && goal_->place == find.pickup) return *goal_;
  return {Kind::pickup,
          {context.map().pickups[find.pickup].position, find.pickup},
          deadline(context, find.seconds),
          find.pickup};
}

Goal GoalPlanner::take_position(const BrainContext& context, Tactic tactic) {
  if (on(Kind::position) && goal_->tactic == tactic) return *goal_;
  const int ticks = tactic <= Tactic::head_off
                        ? pursuit_ticks
                        : random_.between(least_position_ticks, most_position_ticks);
  Goal goal = goal_to(context, Kind::position, positions_.pick(context, tactic),
                      context.now.tick() + ticks);
  goal.tactic = tactic;
  const bool restful = context.tactical_map.restful(context.node);
  const bool grounded = context.now.self.body.grounded();
  const bool stays_here =
      tactic == Tactic::freeze ? grounded : restful && has_its_line(context, tactic);
  if (stays_here) {
    goal.goal.position =
        grounded ? context.now.feet() : context.tactical_map.position(context.node);
  }
  return goal;
}

Goal GoalPlanner::hunt(const BrainContext& context) {
  const nav::Graph& graph = context.graph();
  if (const Track* quarry = context.target) {
    const Tactic tactic = attack_tactic(context);
    const nav::NodeId node = graph.locate(quarry->body.position);
    const bool far = context.tactical_map.seconds(context.node, node) > tactical_seconds;
    const bool searching =
        context.age(quarry->seen_at) > clue_ticks && context.character.approach != Approach::snipe;
    const bool direct = (far || searching) && tactic != Tactic::head_off;
    return take_position(context, direct ? Tactic::close_in : tactic);
  }
  if (const std::optional<Clue>& clue = context.memory.clue()) {
    if (on(Kind::clue)) return *goal_;
    const nav::NodeId node = graph.locate(clue->position);
    if (node != context.node && context.tactical_map.restful(node) &&
        worth_the_trip(context, node)) {
      return goal_to(context, Kind::clue, node, context.now.tick() + clue_ticks);
    }
  }
  return patrol_spot(context);
}

Goal GoalPlanner::patrol_spot(const BrainContext& context) {
  const Tick tick = context.now.tick();
  const auto absence = [&](int place) {
    return float(
        to_seconds(tick - std::max(context.memory.place(place).seen_at, visited_at_[place])));
  };
  // Seeing a place is as good as standing on it.
  if (on(Kind::patrol) && (absence(goal_->place) > 1 || context.character.moves.patience > 0))
    return *goal_;
  const Map& map = context.map();
  std::optional<Goal> best;
  float most = 0;
  for (int place = 0; place < place_count(map); ++place) {
    const float interest =
        std::min(absence(place), longest_absence_seconds) * random_.uniform(0.6F, 1);
    if (absence(place) <= 1 || shunned_until_[place] > tick || interest / 3 <= most) continue;
    const nav::NodeId node = context.graph().locate(place_position(map, place));
    const float seconds = context.tactical_map.seconds(context.node, node);
    const float appeal = interest / (seconds + 3);
    if (appeal > most && context.tactical_map.restful(node) && worth_the_trip(context, node)) {
      most = appeal;
      best = goal_to(context, Kind::patrol, node, deadline(context, seconds));
      best->place = place;
    }
  }
  return best ? *best : stroll(context);
}

Goal GoalPlanner::stroll(const BrainContext& context) {
  if (on(Kind::stroll)) return *goal_;
  const std::span<const tactics::TravelTime> around =
      context.tactical_map.travel_times(context.node);
  tactics::TravelTime furthest{context.node, 0};
  for (int tries = 0; tries < stroll_tries && furthest.seconds < 2; ++tries) {
    const tactics::TravelTime& point = around[random_.below(int(around.size()))];
    if (point.seconds > furthest.seconds && context.tactical_map.restful(point.node) &&
        worth_the_trip(context, point.node)) {
      furthest = point;
    }
  }
  return goal_to(context, Kind::stroll, furthest.node, deadline(context, furthest.seconds));
}

Goal GoalPlanner::flee(const BrainContext& context, const Assessment& assessment) {
  const Vec2 feet = context.now.feet();
  const Vec2 danger = context.target->body.position;
  const auto lies_away = [&](Vec2 refuge) {
    return distance(refuge, feet) < distance(refuge, danger) - 1;
  };
  const int health = assessment.pickups.health.pickup;
  if (health >= 0 && lies_away(context.map().pickups[health].position)) {
    return fetch(context, assessment.pickups.health);
  }
  for (const Track& mate : context.memory.tracks()) {
    if (mate.ally && context.range_to(mate) > escorting_range && lies_away(mate.body.position)) {
      return keep_post(context, mate.body.position, 0);
    }
  }
  return take_position(context, Tactic::retreat);
}

Goal GoalPlanner::keep_post(const BrainContext& context, Vec2 post, float range) {
  if (on(Kind::post)) return *goal_;
  return goal_to(context, Kind::post, positions_.guard(context, post, range),
                 context.now.tick() + post_ticks);
}

Goal GoalPlanner::go_to_spot(const BrainContext& context, Vec2 spot) {
  if (on(Kind::spot) && distance(goal_->goal.position, spot) < 0.5F) return *goal_;
  return {Kind::spot, {spot}, context.now.tick() + post_ticks};
}

Goal GoalPlanner::go_for_flag(const BrainContext& context, bool own) {
  const FlagStatus& status = own ? context.now.own_flag : context.now.enemy_flag;
  const Vec2 where = flag_whereabouts(context, own);
  if (status.carrier != no_seat) {
    const bool found = context.target != nullptr && context.target->seat == status.carrier;
    return found ? take_position(context, Tactic::close_in) : cut_off_carrier(context);
  }
  if (status.home) return go_to_base(context, own);
  return context.memory.flag(own) ? go_to_spot(context, where) : patrol_spot(context);
}

Goal GoalPlanner::go_to_base(const BrainContext& context, bool own) {
  const Map& map = context.map();
  Goal goal = go_to_spot(context, flag_base(context, own));
  const auto base = std::ranges::find(map.flags, goal.goal.position, &FlagBase::position);
  if (base != map.flags.end())
    goal.goal.pickup = nav::flag_item(map, int(base - map.flags.begin()));
  return goal;
}

Goal GoalPlanner::cut_off_carrier(const BrainContext& context) {
  const Vec2 their_base = flag_base(context, false);
  const std::optional<Clue>& seen = context.memory.flag(true);
  if (!seen || on(Kind::post)) return keep_post(context, their_base, escorting_range);

  // The first point on the carrier's way home that the bot can get to before it.
  const float carried = float(to_seconds(context.now.tick() - seen->tick)) * carrier_speed;
  const float whole_way = distance(seen->position, their_base);
  for (float along = carried; along < whole_way; along += carrier_speed / 2) {
    const Vec2 point = mix(seen->position, their_base, along / whole_way);
    const nav::NodeId node = context.graph().locate(point);
    if (context.tactical_map.seconds(context.node, node) <= (along - carried) / carrier_speed &&
        context.tactical_map.restful(node) && worth_the_trip(context, node)) {
      return goal_to(context, Kind::post, node, context.now.tick() + clue_ticks);
    }
  }
  return keep_post(context, their_base, escorting_range);
}

Goal GoalPlanner::escort(const BrainContext& context) {
  const Track* leader = context.ordered(TeamOrder::Kind::follow)
                            ? context.memory.track(context.order->from)
                            : nullptr;
  const Vec2 post = leader != nullptr ? leader->body.position : flag_whereabouts(context, false);
  if (on(Kind::post) && distance(goal_->goal.position, post) > 2 * escorting_range) goal_.reset();
  return keep_post(context, post, escorting_range);
}

Goal GoalPlanner::defend(const BrainContext& context) {
  if (context.match_info.flags) {
    // An empty stand needs no guard.
    if (!context.now.own_flag.home) return go_for_flag(context, true);
    return keep_post(context, flag_base(context, true), defending_range);
  }
  if (!ordered_post_) {
    const Track* asker = context.order ? context.memory.track(context.order->from) : nullptr;
    ordered_post_ = asker != nullptr ? asker->body.position : context.now.feet();
  }
  return keep_post(context, *ordered_post_, defending_range);
}

Goal GoalPlanner::roam(const BrainContext& context) {
  if (on(Kind::spot)) return *goal_;
  const Map& map = context.map();
  const bool hunts = context.target != nullptr && random_.chance(context.character.hunt);
  const Vec2 place =
      hunts ? context.target->body.position : place_position(map, random_.below(place_count(map)));
  return {Kind::spot, {place}, context.now.tick() + roaming_ticks};
}

}  // namespace rb::brain
