#include "bots/lookahead/move_controller.h"

#include <algorithm>
#include <utility>

namespace rb::lookahead {
namespace {

using tactics::TravelCosts;
using tactics::TravelField;

/// It has stalled when it has not gained `least_progress` ticks for this long. Swinging about one
/// spot gains less than that.
constexpr int patience_ticks = 30;
constexpr int fight_patience_ticks = 45;
constexpr float least_progress = 8;
constexpr float hanging_speed = 4;
/// The Navigator takes over a bot that has hung or swung within this range for this long, out of a
/// fight.
constexpr float hanging_range = 8;
constexpr int most_hanging_ticks = 80;
/// A bot that has stalled looks for a floor until this long after it last made progress.
constexpr int settling_ticks = 70;
/// A bot at rest whose best plan gains fewer ticks than this is at a dead end.
constexpr float least_gain = 3;
/// The Navigator hands back once it is this many ticks past the place of the stall.
constexpr float handback_ticks = 15;
/// A smaller change of velocity than this is put right at the next press, with no reaction time.
constexpr float surprising_push = 2.5F;
/// An arrival is reported for this long, even if the body has flown on.
constexpr int arrival_ticks = 8;
constexpr int search_pause_ticks = 6;
/// An enemy is out of sight once its last sighting is this much older than the reaction time.
constexpr int lost_sight_ticks = 6;
/// A goal that moves less than this is the same goal, as far as a stall is concerned.
constexpr float goal_drift = 6;
/// A goal on the bot's own floor is simply walked to from this near.
constexpr float walking_range = 4;
/// A goal further off than this is approached by way of points on the graph's route.
constexpr Vec2 field_range{TravelCosts::most_columns / 2.0F, TravelCosts::most_rows / 2.0F};
constexpr float waypoint_passed_ticks = 45;

bool within(Vec2 a, Vec2 b, Vec2 range) {
  return std::abs(a.x - b.x) < range.x && std::abs(a.y - b.y) < range.y;
}

bool hangs(const Body& body) { return body.hook.caught() && length(body.velocity) < hanging_speed; }

/// How much of a plan a traveller plays before it searches again. Searching gains the most where
/// the best plan so far is slower than the field expects, and nothing once a plan arrives.
std::size_t trusted_presses(const SearchResult& result, const Limits& limits) {
  if (result.arrives) return std::size_t(limits.depth);
  return result.ticks_gained >= float(result.ticks) ? 2 : 1;
}

}  // namespace

MoveController::MoveController(std::shared_ptr<const tactics::TacticalMap> tactical_map,
                               const nav::TravelStyle& style, std::uint64_t seed)
    : tactical_map_(std::move(tactical_map)),
      style_(style),
      navigator_(tactical_map_->terrain(), tactical_map_->graph(), style, seed),
      search_(~seed + 1) {}

void MoveController::set_tactical_map(std::shared_ptr<const tactics::TacticalMap> tactical_map) {
  tactical_map_ = std::move(tactical_map);
  navigator_.set_graph(tactical_map_->graph());
  route_planner_.reset();
  // The field may point into the old map.
  field_ = {};
  in_field_ = false;
  field_stale_ = true;
}

void MoveController::set_style(const nav::TravelStyle& style) {
  style_ = style;
  navigator_.set_style(style);
}

void MoveController::go_to(const nav::Goal& goal) {
  navigator_.go_to(goal);
  if (goal_ == goal) return;
  if (!goal_ || distance(goal_->position, goal.position) > goal_drift) {
    stalled_ = false;
    least_ticks_left_ = TravelField::unreached;
  }
  goal_ = goal;
  arrived_at_ = never;
  field_stale_ = true;
  progress_ = nav::Progress::travelling;
}

void MoveController::stop() {
  navigator_.stop();
  goal_.reset();
  in_field_ = false;
  stalled_ = false;
  progress_ = nav::Progress::idle;
}

void MoveController::reset() {
  stop();
  interrupt();
  has_history_ = false;
}

void MoveController::interrupt() {
  navigator_.reset();
  if (goal_) navigator_.go_to(*goal_);
  plan_.clear();
  press_ = 0;
  into_press_ = 0;
  off_course_ = false;
  leaving_ = false;
  surprised_at_.reset();
  search_again_at_ = never;
}

std::span<const Press> MoveController::plan() const {
  return {plan_.begin() + std::min(press_, plan_.size()), plan_.end()};
}

void MoveController::remember(const nav::SelfState& self) {
  const Tick tick = self.map_state.tick;
  if (!std::exchange(has_history_, true)) history_.fill(self.body);
  history_[std::size_t(tick) % history_.size()] = self.body;
}

void MoveController::watch_hanging(const nav::SelfState& self, const Situation& situation) {
  const Body& body = self.body;
  if (body.grounded() || situation.pressed ||
      distance(body.position, hanging_at_) > hanging_range) {
    hanging_at_ = body.position;
    hanging_ticks_ = 0;
  } else if (body.stance != Stance::climbing) {
    ++hanging_ticks_;
  }
}

Vec2 MoveController::waypoint(const nav::SelfState& self) {
  const Vec2 feet = self.body.position;
  const nav::Graph& graph = *tactical_map_->graph();
  const bool covered = TravelCosts::covers(tactical_map_->grid());
  if (covered || within(feet, goal_->position, field_range)) return goal_->position;

  const nav::NodeId here = graph.locate(feet);
  if (here == nav::no_node) return goal_->position;
  if (!route_planner_) {
    route_planner_.emplace(tactical_map_->terrain()->map(), tactical_map_->graph(), style_, 0);
  }
  const std::optional<nav::Plan> route = route_planner_->plan(
      self, {graph.nodes()[here].floor, feet.x}, nav::destination_of(*goal_, graph));
  Vec2 furthest = goal_->position;
  if (!route) return furthest;
  for (const nav::EdgeId edge : route->route) {
    const nav::Node& node = graph.nodes()[graph.edges()[edge].to];
    if (!within(feet, node.position, field_range)) break;
    if (node.mover < 0) furthest = node.position;
  }
  return furthest;
}

void MoveController::update_field(const nav::SelfState& self, const Situation& situation) {
  if (!goal_) return;
  const Vec2 feet = self.body.position;
  const bool swings =
      situation.limits.hook && situation.weights.rope > -situation.weights.route / 2;
  const bool passed =
      in_field_ && field_.goal() != goal_->position && ticks_left_ < waypoint_passed_ticks;
  if (field_stale_ || passed || swings != field_swings_) {
    const float before = in_field_ ? field_.ticks(feet) : TravelField::unreached;
    const bool to_item = swings && goal_->pickup >= 0;
    if (TravelCosts* shared = to_item ? tactical_map_->costs_to_item(goal_->position) : nullptr) {
      field_.share_goal(*shared, goal_->position);
    } else {
      field_.set_goal(tactical_map_->grid(), waypoint(self), feet, swings);
    }
    // Progress is measured on the new field from here on.
    const bool comparable = field_.extend_to(feet) && before != TravelField::unreached &&
                            least_ticks_left_ != TravelField::unreached;
    least_ticks_left_ =
        comparable ? least_ticks_left_ + field_.ticks(feet) - before : TravelField::unreached;
    field_stale_ = false;
    field_swings_ = swings;
  }
  in_field_ = field_.extend_to(feet);
  ticks_left_ = field_.ticks(feet);
}

bool MoveController::wants_search(const nav::SelfState& self, const Situation& situation) {
  if (situation.limits.width == 0 || hanging_ticks_ > most_hanging_ticks) return false;
  const nav::Floors& floors = tactical_map_->graph()->floors();
  const int floor = floors.under(self.body);
  const bool flying = !plan_.empty() && floor == nav::no_floor;
  if (situation.calm() && !situation.limits.travels && !flying) return false;
  update_field(self, situation);
  if (stalled_ && ticks_left_ < least_ticks_left_ - handback_ticks) stalled_ = false;
  if (flying) return true;
  if (!situation.calm()) return situation.pressed || !goal_ || (in_field_ && !stalled_);
  if (!goal_) return !situation.neighbours.empty();
  if (!in_field_ || stalled_) return false;
  const bool walks = floor != nav::no_floor && floor == floors.at(goal_->position) &&
                     distance(self.body.position, goal_->position) < walking_range;
  return !walks || !situation.neighbours.empty();
}

void MoveController::watch_progress(const nav::SelfState& self, const Situation& situation,
                                    const std::optional<SearchResult>& result) {
  const Tick tick = self.map_state.tick;
  if (!in_field_ || stalled_) return;
  if (ticks_left_ < least_ticks_left_ - least_progress || situation.pressed ||
      arrived_at_ != never) {
    least_ticks_left_ = ticks_left_;
    gained_at_ = tick;
  }
  const bool hanging = hangs(self.body);
  // With an enemy about, a bot on the ground may be keeping to cover, but one that hangs is not.
  const bool at_rest = situation.calm() ? self.body.grounded() || hanging
                                        : hanging && !situation.pressed && !has_arrived();
  const bool dead_end =
      at_rest && (!result || (!result->arrives && result->ticks_gained < least_gain));
  stalled_ =
      dead_end || tick - gained_at_ > (situation.calm() ? patience_ticks : fight_patience_ticks);
}

void MoveController::hand_over(const nav::SelfState& self) {
  // The rest of the plan is known to end safely, which a Navigator that starts at speed may not.
  leaving_ = !off_course_ && press_ < plan_.size() && !hangs(self.body) &&
             !can_rest(self.body, *tactical_map_->graph());
  if (leaving_) return;
  const Tick tick = self.map_state.tick;
  if (!plan_.empty()) interrupt();
  search_again_at_ = tick + search_pause_ticks;
}

void MoveController::replan(const nav::SelfState& self, const Situation& situation) {
  searched_in_calm_ = situation.calm();
  searched_projectiles_ = situation.projectiles.size();
  if (!wants_search(self, situation)) return hand_over(self);

  const nav::Graph& graph = *tactical_map_->graph();
  const nav::NodeId here = graph.locate(self.body.position);
  const nav::NodeId there = goal_ ? graph.locate(goal_->position) : here;
  RecentBodies recent;
  const auto oldest = std::size_t(self.map_state.tick + 1) % history_.size();
  std::ranges::rotate_copy(history_, history_.begin() + oldest, recent.begin());
  // The Navigator is at its safest from a floor, so a bot that has stalled first looks for one.
  const bool settles = stalled_ && !situation.pressed && !can_rest(self.body, graph) &&
                       self.map_state.tick - gained_at_ < settling_ticks;
  Situation wanted = situation;
  if (settles) wanted.weights.air = wanted.weights.rope = -2 * wanted.weights.route;
  // With a floor below, it simply drops. The field would only draw it back to where it stalled.
  const bool drops =
      settles && !tactical_map_->grid().is(tactics::cell::over_death, self.body.position);
  if (drops) wanted.limits.hook = wanted.limits.jump = false;
  const bool guided = goal_ && in_field_ && !drops;
  const std::optional<SearchResult> result =
      search_.run({*tactical_map_->terrain(),
                   tactical_map_->grid(),
                   guided ? &field_ : nullptr,
                   self,
                   recent,
                   wanted,
                   {graph, graph.connects(here, there) ? there : here, style_.turn_rate,
                    self.health, situation.limits.hook},
                   plan()});
  watch_progress(self, situation, result);

  const bool gives_up =
      stalled_ && !situation.pressed &&
      (can_rest(self.body, graph) || self.map_state.tick - gained_at_ >= settling_ticks);
  if (result && !gives_up) {
    plan_ = result->plan;
    trusted_presses_ = trusted_presses(*result, situation.limits);
    press_ = 0;
    into_press_ = 0;
    leaving_ = false;
    off_course_ = false;
    surprised_at_.reset();
  } else if (gives_up || off_course_ || press_ >= plan_.size()) {
    hand_over(self);
  }
}

std::optional<MoveController::NextAim> MoveController::next_aim() const {
  int ticks = -into_press_;
  for (const Press& press : plan()) {
    if (press.aims() && ticks + press.aim_ticks >= 0) return {{press.aim, ticks + press.aim_ticks}};
    ticks += press.ticks;
  }
  return {};
}

nav::Steering MoveController::play(const nav::SelfState& self, int gun_idle_ticks) {
  const Press& press = plan_[press_];
  nav::Steering steering{press.buttons_at(into_press_)};
  if (const std::optional<NextAim> next = next_aim()) {
    const int rate = style_.turn_rate;
    const int turn = std::abs(turn_between(self.aim, next->aim));
    // A gun that may fire keeps the aim for as long as there is time to turn back from wherever it
    // goes. Otherwise the aim sweeps evenly from one throw to the next, as a player's hand does.
    if (turn > rate * (next->in_ticks - 1)) {
      steering.aim = turned_toward(self.aim, next->aim, rate);
    } else if (gun_idle_ticks > next->in_ticks) {
      steering.aim = turned_toward(self.aim, next->aim, turn / (next->in_ticks + 1));
    }
  }
  steering.needs_weapon = std::ranges::count(plan(), Press::Tool::rocket, &Press::tool) > 0;
  expected_ = step(self.body, {steering.buttons, steering.aim.value_or(self.aim)},
                   *tactical_map_->terrain(), {self.map_state});
  if (++into_press_ == press.ticks) {
    ++press_;
    into_press_ = 0;
  }
  return steering;
}

bool MoveController::coasts(const Situation& situation, Tick tick) const {
  const auto out_of_sight = [&](const Enemy& enemy) {
    return !enemy.supposed &&
           tick - enemy.seen_at > situation.limits.surprise_ticks + lost_sight_ticks;
  };
  if (situation.limits.depth < 3 || field_stale_ || off_course_) return false;
  if (situation.calm() && goal_) return press_ < trusted_presses_;
  return press_ == 1 && situation.projectiles.empty() &&
         std::ranges::all_of(situation.enemies, out_of_sight);
}

bool MoveController::sees_new_danger(const Situation& situation) const {
  return situation.weights.dodging && !situation.calm() &&
         (searched_in_calm_ || situation.projectiles.size() > searched_projectiles_);
}

nav::Steering MoveController::steer(const nav::SelfState& self, const Situation& situation) {
  const Tick tick = self.map_state.tick;
  remember(self);
  watch_hanging(self, situation);
  if (goal_ && distance(self.body.position, goal_->position) < arrival_range) arrived_at_ = tick;
  const bool arrived = goal_ && tick - arrived_at_ <= arrival_ticks;

  if (plan_.empty()) {
    // A move of the graph is left to finish, unless there is a fight, or a shot to dodge.
    const bool dodges = situation.weights.dodging && !situation.calm();
    const bool free = !navigator_.committed() || situation.pressed || dodges;
    if (free && tick >= search_again_at_) replan(self, situation);
  } else {
    off_course_ = off_course_ || self.body != expected_;
    if (!surprised_at_ && distance(self.body.velocity, expected_.velocity) > surprising_push) {
      surprised_at_ = tick;
    }
    // Its own hook meeting a player is no surprise, and the swing that it planned will not come.
    const bool snagged = self.body.hook.state == HookState::in_player &&
                         expected_.hook.state != HookState::in_player;
    const bool due = surprised_at_ ? tick - *surprised_at_ >= situation.limits.surprise_ticks
                                   : sees_new_danger(situation) ||
                                         (into_press_ == 0 && !coasts(situation, tick));
    if (leaving_ && !situation.pressed && !off_course_) {
      hand_over(self);
    } else if (due || snagged || press_ >= plan_.size()) {
      replan(self, situation);
    }
  }
  if (!plan_.empty()) {
    progress_ = arrived ? nav::Progress::arrived
                : goal_ ? nav::Progress::travelling
                        : nav::Progress::idle;
    return play(self, situation.gun_idle_ticks);
  }
  nav::Steering steering = navigator_.steer(self);
  // The graph knows nothing of players, and would hang from one as from a ceiling.
  if (self.body.hook.state == HookState::in_player) steering.buttons &= Buttons(~button::hook);
  progress_ = navigator_.progress();
  return steering;
}

}  // namespace rb::lookahead
