#include "bots/lookahead/search.h"

#include <algorithm>

#include "bots/lookahead/choices.h"
#include "bots/lookahead/death_risk.h"
#include "bots/nav/rollout.h"
#include "game/movement/tuning.h"

namespace rb::lookahead {
namespace {

/// A body is scored by where it is, and by where its speed takes it in this time.
constexpr float fight_drift_seconds = 0.16F;
constexpr float travel_drift_seconds = 0.1F;
constexpr float drift_share = 0.7F;
/// This near to the goal, in ticks, a body is not blamed for drifting past it.
constexpr float passing_ticks = 8;
/// Ticks of a trip that each tile a second is worth in any direction, since a rope can turn it.
constexpr float speed_worth = 0.15F;
/// What happens in a fight counts for less with each press, since less is known of it.
constexpr float discount = 0.75F;
/// Added to the last plan, so that a bot does not dither between two that are alike.
constexpr float commitment = 0.15F;
/// For each second spent standing in another player.
constexpr float crowding_cost = 40;
/// For each second at the full `death_risk`, with an enemy about.
constexpr float death_risk_cost = 800;
/// A place that the field has not reached counts as this many ticks worse than the last.
constexpr float astray_ticks = 25;
/// A throw that needs no turn of the aim costs this share of one that needs a quarter turn.
constexpr float straight_throw_share = 0.4F;
constexpr int least_rocket_jump_health = 70;
/// How many of the best plans are tested for a safe ending, before shorter ones are.
constexpr int most_endings = 5;

/// The velocity that the body is about to have, with the pull of a hook that is out.
Vec2 coming_velocity(const Body& body) {
  if (!body.hook.out())
    return body.velocity + Vec2{0, body.grounded() ? 0 : tuning.gravity * fight_drift_seconds / 2};
  const Vec2 inward = normalised(body.hook.tip - body.centre());
  const float lacking = std::max(tuning.reel_speed - dot(body.velocity, inward), 0.0F);
  return body.velocity + inward * (lacking * (body.hook.caught() ? 0.7F : 0.45F));
}

/// Multiplies the cost of a press, so that a bot holds a swing and seldom throws behind itself.
float throw_effort(const Press& press, Aim from) {
  if (press.tool != Press::Tool::throw_hook) return 0;
  constexpr float quarter_turn_tenths = 900;
  return mix(straight_throw_share, 1,
             float(std::abs(turn_between(from, press.aim))) / quarter_turn_tenths);
}

bool alike(const Body& a, const Body& b) {
  const Vec2 apart = a.position - b.position;
  const Vec2 faster = a.velocity - b.velocity;
  return dot(apart, apart) < 0.5F && dot(faster, faster) < 16 && a.hook.out() == b.hook.out();
}

}  // namespace

class Search::Run {
 public:
  Run(Search& search, const SearchRequest& request)
      : nodes_(search.nodes_),
        ranked_(search.ranked_),
        beam_(search.beam_),
        chosen_(search.chosen_),
        random_(search.random_),
        request_(request),
        weights_(request.situation.weights),
        limits_(request.situation.limits),
        fighting_(!request.situation.calm()),
        press_ticks_(fighting_ ? fight_press_ticks : travel_press_ticks),
        simulator_(request.terrain, request.self.map_state) {
    if (fighting_)
      model_.emplace(request.situation, request.self, request.terrain, request.grid,
                     request.recent);
  }

  std::optional<SearchResult> run() {
    const nav::SelfState& self = request_.self;
    Node root{.state = {nav::sim_body_of(self), self.aim}, .follows_last_plan = true};
    if (model_) root.fight = model_->start();
    root.ticks_left = ticks_left(self.body.position, 0);
    nodes_.assign(1, root);
    chosen_ = 0;
    beam_.assign(1, 0);

    int last_planned = 0;
    std::array<int, most_depth + 2> layers{0, 1};
    int depth = 0;
    while (depth < limits_.depth && !beam_.empty()) {
      const bool in_beam = std::ranges::count(beam_, last_planned) > 0;
      for (const int index : beam_) expand(index, depth);
      last_planned = follow_last_plan(last_planned, depth, in_beam);
      layers[++depth + 1] = int(nodes_.size());
      rank(layers[depth], layers[depth + 1]);
      // The last presses only judge the first ones, so fewer plans need them.
      select_beam(depth + 1 == limits_.depth ? (limits_.width + 1) / 2 : limits_.width);
    }
    for (; depth > 0; --depth) {
      rank(layers[depth], layers[depth + 1]);
      if (std::optional<SearchResult> result = best_ending(depth)) return result;
    }
    // No press can be spared, but a landing that starts at once may still work.
    const std::optional<Landing> landing = find_landing(root.state, request_.landing, simulator_);
    if (!landing || landing->presses.empty()) return {};
    return SearchResult{landing->presses};
  }

 private:
  float ticks_left(Vec2 feet, float before) const {
    if (request_.field == nullptr) return 0;
    const float ticks = request_.field->ticks(feet);
    if (ticks == tactics::TravelField::unreached) return before + astray_ticks;
    // The field is too coarse for the last step.
    return ticks < 12 ? std::max(ticks, 3 * distance(feet, request_.field->goal())) : ticks;
  }

  Vec2 drifted(const Body& body, Vec2 velocity) const {
    const float seconds = fighting_ ? fight_drift_seconds : travel_drift_seconds;
    return request_.grid.slide(body.position, velocity * seconds);
  }

  /// The ticks that a body's motion is about to take off the `here` that it has left.
  float momentum_ticks(const Body& body, Vec2 velocity, float here) const {
    if (request_.field == nullptr) return 0;
    const float coming = here < passing_ticks ? here : ticks_left(drifted(body, velocity), here);
    return (here - coming) * drift_share + (fighting_ ? 0 : speed_worth * length(body.velocity));
  }

  Vec2 line_of_fire(const Body& body) const {
    const auto& enemies = request_.situation.enemies;
    if (!weights_.dodging || enemies.empty()) return {};
    return normalised(enemies[0].body.centre() - body.centre());
  }

  void expand(int index, int depth) {
    if (model_) model_->look_from(nodes_[index].state.sim.body, depth, nodes_[index].fight);
    const Node& node = nodes_[index];
    const Body& body = node.state.sim.body;
    Vec2 heading;
    if (request_.field != nullptr && !node.arrived) {
      // A hook takes a few ticks to catch, so a traveller throws for where it is about to be.
      heading = request_.field->downhill(fighting_ ? body.position : drifted(body, body.velocity));
    }
    const bool rocket_jump = limits_.rocket_jump && !fighting_ && heading != Vec2{} &&
                             request_.self.health >= least_rocket_jump_health;
    const ChoiceRules rules{request_.grid,
                            request_.self.map_state,
                            limits_,
                            request_.landing.turn_rate,
                            press_ticks_,
                            fighting_,
                            rocket_jump,
                            depth == 0,
                            depth + 1 == limits_.depth,
                            line_of_fire(body)};
    for (const Press& press : choices_from(node.state, heading, rules, simulator_, random_)) {
      try_press(index, press, depth + 1);
    }
  }

  /// Returns the node that continues the last plan, or -1.
  int follow_last_plan(int index, int depth, bool looked_from) {
    if (index < 0 || depth >= std::ssize(request_.last_plan)) return -1;
    Press press = request_.last_plan[depth];
    press.ticks = std::uint8_t(press_ticks_);
    Node& node = nodes_[index];
    const bool hooks = press.tool == Press::Tool::keep_hook;
    if (hooks && !node.state.sim.body.hook.out()) return -1;
    if (press.tool == Press::Tool::throw_hook && !limits_.hook) return -1;
    if (!schedule(press, node.state, request_.landing.turn_rate)) return -1;
    if (model_ && !looked_from) model_->look_from(node.state.sim.body, depth, node.fight);
    if (!try_press(index, press, depth + 1)) return -1;
    nodes_.back().follows_last_plan = true;
    nodes_.back().score += commitment;
    return int(nodes_.size()) - 1;
  }

  /// Adds a node, unless the press kills or does nothing that another does not.
  bool try_press(int parent, const Press& press, int depth) {
    Node node = nodes_[parent];
    node.parent = parent;
    node.depth = depth;
    node.press = press;
    node.follows_last_plan = false;
    const int damage_before = node.state.sim.damage;
    const Vec2 goal = request_.field != nullptr ? request_.field->goal() : Vec2{-9, -9};
    const bool shot_at = model_ && !request_.situation.projectiles.empty();
    int tick = (depth - 1) * press_ticks_;
    int roped = 0;
    int flown = 0;
    float shot = 0;
    play(node.press, node.state, simulator_, [&](const Body& body) {
      const Vec2 to_goal = goal - body.position;
      node.arrived = node.arrived || dot(to_goal, to_goal) < arrival_range * arrival_range;
      if (node.arrived) node.value += weights_.route * tick_seconds;
      roped += int(body.hook.caught());
      flown += int(!body.grounded());
      ++tick;
      if (model_) model_->follow(body, tick, node.fight);
      if (shot_at) shot += model_->projectile_damage(body.position, tick, node.spent_projectiles);
    });

    const nav::SimBody& sim = node.state.sim;
    const bool in_vain =
        (press.jump_from == Press::jump_when_able && node.press.jump_from == Press::no_jump) ||
        (press.tool == Press::Tool::throw_hook && !sim.body.hook.out());
    if (!sim.alive || in_vain || sim.damage >= request_.self.health) return false;
    node.value += (weights_.rope * float(roped) + weights_.air * float(flown)) * tick_seconds -
                  weights_.self_damage * float(sim.damage - damage_before) -
                  weights_.damage_taken * shot -
                  weights_.throw_cost * throw_effort(press, nodes_[parent].state.aim);
    score(node, depth);
    nodes_.push_back(node);
    return true;
  }

  void score(Node& node, int depth) {
    const Body& body = node.state.sim.body;
    const float seconds = float(press_ticks_) * tick_seconds;
    const bool resting = dot(body.velocity, body.velocity) < 4 && body.grounded();
    const bool in_place = node.arrived || request_.field == nullptr;
    float per_second = resting && in_place ? weights_.still : 0;
    if (request_.grid.is(tactics::cell::over_death, body.position)) {
      per_second -= weights_.over_death;
    }
    if (fighting_ || request_.situation.enemy_nearby) {
      per_second -= death_risk_cost *
                    death_risk(body, node.state.sim.tick, request_.terrain.map(), request_.grid);
    }
    for (const Vec2 other : request_.situation.neighbours) {
      if (overlap(body_box(other).grown(0.3F), body_box(body.position)))
        per_second -= crowding_cost;
    }
    node.value += per_second * seconds + random_.uniform(0, weights_.whim);

    const Vec2 velocity = coming_velocity(body);
    float outlook = 0;
    if (model_) {
      // After a throw, the aim takes about one more press to settle on an enemy.
      const bool aiming = !node.press.aims() && !nodes_[node.parent].press.aims();
      const FightModel::Score fight =
          model_->score(body, depth, aiming, velocity * seconds, node.fight);
      float weight = 1;
      for (int i = 1; i < depth; ++i) weight *= discount;
      node.value += weight * fight.value;
      outlook = weight * fight.outlook;
    }
    if (node.arrived) {
      node.ticks_left = 0;
    } else {
      node.ticks_left = ticks_left(body.position, node.ticks_left);
      outlook += momentum_ticks(body, velocity, node.ticks_left) * tick_seconds * weights_.route;
    }
    node.score = node.value + outlook - node.ticks_left * tick_seconds * weights_.route;
  }

  void rank(int first, int end) {
    ranked_.clear();
    for (int index = first; index < end; ++index) ranked_.push_back(index);
    std::ranges::sort(ranked_, [&](int a, int b) {
      return nodes_[a].score != nodes_[b].score ? nodes_[a].score > nodes_[b].score : a < b;
    });
  }

  /// The best few, leaving out any that is nearly the same as a better one.
  void select_beam(int width) {
    beam_.clear();
    for (const int index : ranked_) {
      const Body& body = nodes_[index].state.sim.body;
      const auto repeats = [&](int kept) { return alike(body, nodes_[kept].state.sim.body); };
      if (std::ranges::none_of(beam_, repeats)) beam_.push_back(index);
      if (std::ssize(beam_) == width) break;
    }
  }

  /// Of the ranked plans, the best that can be brought safely to rest.
  std::optional<SearchResult> best_ending(int depth) {
    int best = -1;
    float best_score = 0;
    Landing ending;
    beam_.clear();
    for (const int index : ranked_) {
      const Node& node = nodes_[index];
      if (best >= 0 && node.score <= best_score) break;
      const auto repeats = [&](int tried) {
        return alike(node.state.sim.body, nodes_[tried].state.sim.body);
      };
      if (!node.follows_last_plan &&
          (std::ssize(beam_) >= most_endings || std::ranges::any_of(beam_, repeats))) {
        continue;
      }
      beam_.push_back(index);
      const std::optional<Landing> landing = find_landing(node.state, request_.landing, simulator_);
      if (!landing) continue;
      const float score = node.score - weights_.self_damage * float(landing->damage);
      if (best >= 0 && score <= best_score) continue;
      best = index;
      best_score = score;
      ending = *landing;
    }
    if (best < 0) return {};
    chosen_ = best;

    SearchResult result{.ticks_gained = nodes_[0].ticks_left - nodes_[best].ticks_left,
                        .ticks = depth * press_ticks_,
                        .arrives = nodes_[best].arrived};
    for (int i = 0; i < depth; ++i) result.plan.push_back({});
    for (int index = best; index > 0; index = nodes_[index].parent) {
      result.plan[--depth] = nodes_[index].press;
    }
    for (const Press& press : ending.presses) result.plan.push_back(press);
    return result;
  }

  std::vector<Node>& nodes_;
  std::vector<int>& ranked_;
  std::vector<int>& beam_;
  int& chosen_;
  Random& random_;
  const SearchRequest& request_;
  const Weights& weights_;
  const Limits& limits_;
  bool fighting_;
  int press_ticks_;
  nav::Simulator simulator_;
  std::optional<FightModel> model_;
};

std::optional<SearchResult> Search::run(const SearchRequest& request) {
  return Run(*this, request).run();
}

}  // namespace rb::lookahead
