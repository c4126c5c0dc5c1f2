#include "bots/brain/brain.h"

#include <utility>

#include "bots/brain/situation.h"
#include "bots/brain/zone_sense.h"

namespace rb::brain {
namespace {

constexpr int least_mood_ticks = to_ticks(2);
constexpr int most_mood_ticks = to_ticks(4);
constexpr int looking_for_clue_ticks = to_ticks(1);
constexpr float ordered_score = 0.95F;
/// One stretch of going and one of standing about take this long together, on average.
constexpr float pause_cycle_ticks = to_ticks(2.2);
constexpr Buttons weapon_buttons = Buttons(~button::movement);

/// Of the nodes that the bot can see, the one that an enemy at `enemy` could get to soonest.
std::optional<Vec2> expected_corner(const BrainContext& context, Vec2 enemy) {
  if (context.node == nav::no_node || !context.features.firing_lines || !context.mood.tactical)
    return {};
  const tactics::TacticalMap& map = context.tactical_map;
  const nav::NodeId from = context.graph().locate(enemy);
  std::optional<Vec2> corner;
  float soonest = tactics::TacticalMap::travel_range_seconds;
  for (const tactics::SightLine& line : map.sight_lines(context.node)) {
    const float seconds = map.seconds(from, line.node);
    if (seconds >= soonest || line.node == context.node) continue;
    soonest = seconds;
    corner = body_box(map.position(line.node)).centre();
  }
  return corner;
}

}  // namespace

Brain::Brain(std::shared_ptr<const tactics::TacticalMap> tactical_map,
             std::shared_ptr<const Curves> curves, const Character& character,
             const MatchInfo& match_info, const Features& features, std::uint64_t seed)
    : tactical_map_(std::move(tactical_map)),
      curves_(std::move(curves)),
      character_(&character),
      match_info_(match_info),
      features_(features),
      random_(seed),
      memory_(*tactical_map_->terrain(), match_info.seat),
      goals_(tactical_map_->terrain()->map(), random_.next()),
      moves_(tactical_map_, {}, random_.next()),
      weapon_control_(random_.next()),
      hook_attack_(random_.next()) {
  update_style();
}

void Brain::set_tactical_map(std::shared_ptr<const tactics::TacticalMap> tactical_map) {
  tactical_map_ = std::move(tactical_map);
  moves_.set_tactical_map(tactical_map_);
  goals_.drop();
  node_ = nav::no_node;
}

void Brain::set_skill(float level) {
  if (level == level_) return;
  level_ = level;
  skill_ = skill_at(level);
  update_style();
}

void Brain::update_style() {
  style_ = travel_style(*character_, level_);
  if (panicking_) {
    style_.damage_price = style_.risk_price = 0;
    style_.weights.over_death = 0;
  }
  if (!features_.deciding) style_.limits.width = 0;
  moves_.set_style(style_);
}

std::optional<Vec2> Brain::destination() const {
  if (!life_ || !goals_.present() || moves_.has_arrived()) return {};
  return goals_.present()->goal.position;
}

void Brain::start_life(const Observation& now) {
  life_ = now.life;
  moves_.reset();
  goals_.drop();
  hook_attack_.drop();
  rescue_ = {};
  decision_ = {};
  node_ = nav::no_node;
}

void Brain::draw_mood(Tick tick) {
  mood_ends_ = tick + random_.between(least_mood_ticks, most_mood_ticks);
  mood_.hunting = random_.chance(character_->hunt);
  mood_.lazy = random_.chance(character_->laziness) && features_.deciding;
  mood_.tactical = random_.chance(skill_.judgement);
}

void Brain::choose_action(const BrainContext& context) {
  const Tick tick = context.now.tick();
  const std::optional<Goal>& goal = goals_.present();
  decision_.assessment = assess(context, goals_.shunned_until(), goal ? goal->goal.pickup : -1);
  for (int index = 0; index < action_count; ++index) {
    decision_.scores.values[index] =
        character_->weights.values[index] *
        score(curves_->actions[index], decision_.assessment.considerations);
  }
  // An order comes before anything but a fight or an urgent need.
  if (context.ordered(TeamOrder::Kind::follow) && memory_.track(order_->from) != nullptr) {
    decision_.scores[Action::escort] = ordered_score;
  }
  if (context.ordered(TeamOrder::Kind::defend)) decision_.scores[Action::defend] = ordered_score;
  const int held = int(std::min<Tick>(tick - decision_.action_began, most_mood_ticks));
  const Action action = choose(decision_.scores, decision_.action, held, curves_->commitment);
  if (action != decision_.action) decision_.action_began = tick;
  decision_.action = action;
}

bool Brain::pauses(const BrainContext& context) {
  const float share = character_->moves.pause;
  const Tick tick = context.now.tick();
  if (share > 0 && tick >= pause_changes_at_) {
    pausing_ = !pausing_;
    const float ticks = pause_cycle_ticks * (pausing_ ? share : 1 - share);
    pause_changes_at_ = tick + int(ticks * random_.uniform(0.5F, 1.5F));
  }
  const bool attacked = context.target_in_sight() && context.target->attacking();
  const bool busy = attacked || (decision_.action == Action::attack && !mood_.lazy);
  return pausing_ && !busy && !panicking_ && !context.carrying() && !order_;
}

void Brain::decide(BrainContext& context) {
  if (context.now.tick() >= mood_ends_) draw_mood(context.now.tick());
  context.mood = mood_;
  context.node = node_ = context.graph().locate(context.now.feet());
  decision_.target = choose_target(context);
  context.target = memory_.track(decision_.target);
  if (features_.deciding && node_ != nav::no_node) {
    choose_action(context);
  } else {
    decision_.action = context.target_in_sight() ? Action::attack : Action::hunt;
  }

  const Action action = decision_.action;
  const bool panicking =
      action == Action::flee && decision_.assessment.considerations[Consideration::panic] > 0;
  if (std::exchange(panicking_, panicking) != panicking) update_style();

  const std::optional<Clue>& clue = memory_.clue();
  corner_.reset();
  if (context.target != nullptr && !context.target->in_sight) {
    corner_ = expected_corner(context, context.target->body.position);
  } else if (context.target == nullptr && clue) {
    corner_ = expected_corner(context, clue->position);
  }

  const bool in_range = context.target_in_sight() &&
                        context.range_to(*context.target) < character_->fight.fire_within;
  // With no floors there are no positions to choose from, so it fights from where it is.
  if (const std::optional<Vec2> spot = spot_for_mode(context)) {
    goals_.send_to(context, *spot, moves_);
  } else if (pauses(context) || (node_ == nav::no_node && in_range)) {
    moves_.stop();
    goals_.drop();
  } else {
    goals_.run(context, action, decision_.assessment, moves_);
  }
}

std::optional<Vec2> Brain::spot_for_mode(const BrainContext& context) {
  if (!context.now.zone) return rescue_.plan(context);
  // A spot is where the zone has sent it, so only its own position says whether to go on.
  const std::optional<Goal>& goal = goals_.present();
  const bool own_goal = goal && goal->kind != Goal::Kind::spot;
  return zone_refuge(context, own_goal ? std::optional(goal->goal.position) : std::nullopt);
}

Input Brain::haul(const BrainContext& context) {
  const WeaponOutput gun =
      weapon_control_.work(context, {.look_at = look_at(context), .hook_target = true});
  moves_.interrupt();
  return {rescue_.haul(context, gun.on_target), gun.input.aim};
}

Vec2 Brain::look_at(const BrainContext& context) const {
  const Observation& now = context.now;
  const std::optional<Clue>& clue = memory_.clue();
  if (corner_) return *corner_;
  if (context.target != nullptr) return context.target->body.centre();
  if (clue && context.age(clue->tick) < looking_for_clue_ticks) return clue->position;
  const Vec2 velocity = now.self.body.velocity;
  if (std::abs(velocity.x) < 3) return now.eye() + direction(now.self.aim);
  return now.eye() + Vec2{velocity.x, velocity.y / 8 - 2};
}

Input Brain::act(const BrainContext& context) {
  const bool hooking = hook_attack_.active();
  situation_.gun_idle_ticks = gun_idle_ticks(context);
  const nav::Steering steering =
      hooking ? nav::Steering{} : moves_.steer(context.now.self, situation_);
  const WeaponOutput gun = weapon_control_.work(
      context, {look_at(context), steering.aim, decision_.action == Action::reload, panicking_,
                hook_attack_.aiming()});
  const Buttons movement = hooking ? hook_attack_.work(context, gun.on_target) : steering.buttons;
  if (hooking && !hook_attack_.active()) moves_.interrupt();
  const Buttons weapon = steering.needs_weapon ? steering.buttons : gun.input.buttons;
  return {Buttons((movement & button::movement) | (weapon & weapon_buttons)), gun.input.aim};
}

Input Brain::think(const Observation& now) {
  memory_.absorb(now);
  if (!now.playing) {
    life_.reset();
    return {0, now.self.aim};
  }
  const bool spawned = life_ != now.life;
  if (spawned) start_life(now);
  rescue_.watch(now);

  BrainContext context{
      now,       memory_,        match_info_, *character_, skill_,
      features_, *tactical_map_, mood_,       node_,       memory_.track(decision_.target),
      order_};
  // A first sight of an enemy is not left until the next decision.
  const bool alerted =
      now.vision_updated && !context.target_in_sight() &&
      std::ranges::any_of(memory_.tracks(), [&](const Track& track) {
        return !track.ally && track.in_sight && track.camping_since == track.seen_at;
      });
  const bool due = spawned || alerted || (now.tick() + match_info_.seat) % decision_ticks == 0 ||
                   (node_ == nav::no_node && tactical_map_->size() > 0);
  if (due) decide(context);
  if (due || now.vision_updated) {
    const std::optional<Goal>& goal = goals_.present();
    std::optional<Tactic> tactic;
    if (goal && goal->kind == Goal::Kind::position) tactic = goal->tactic;
    situation_ = situation_of(context, style_, decision_.action, tactic);
  }
  if (features_.deciding && features_.shooting && !panicking_ && !context.carrying()) {
    hook_attack_.consider(context);
  }
  if (hook_attack_.active()) context.target = memory_.track(hook_attack_.victim());
  // Zombies have no guns to hide from, so only the aim is told of them.
  if (rescue_.target() != nullptr) context.target = rescue_.target();
  return rescue_.hauling() ? haul(context) : act(context);
}

}  // namespace rb::brain
