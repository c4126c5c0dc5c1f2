#include "bots/brain/brain.h"

namespace rb::brain {
namespace {

constexpr int least_mood_ticks = to_ticks(2);
constexpr int most_mood_ticks = to_ticks(4);
constexpr int looking_for_clue_ticks = to_ticks(1);
constexpr Buttons weapon_buttons = Buttons(~button::movement);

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
      memory_(tactical_map_->terrain()->map(), match_info.seat),
      goals_(tactical_map_->terrain()->map(), random_.next()),
      navigator_(tactical_map_->terrain(), tactical_map_->graph(), travel_style(character, level_),
                 random_.next()),
      weapon_control_(random_.next()),
      evasion_(random_.next()),
      hook_attack_(random_.next()),
      chat_(match_info.seat, random_.next()) {}

void Brain::set_tactical_map(std::shared_ptr<const tactics::TacticalMap> tactical_map) {
  tactical_map_ = std::move(tactical_map);
  navigator_.set_graph(tactical_map_->graph());
  goals_.drop();
  node_ = nav::no_node;
}

void Brain::set_skill(float level) {
  if (level == level_) return;
  level_ = level;
  skill_ = skill_at(level);
  set_panic(panicking_);
}

void Brain::set_panic(bool panicking) {
  panicking_ = panicking;
  nav::TravelStyle style = travel_style(*character_, level_);
  if (panicking) style.damage_price = style.risk_price = 0;
  navigator_.set_style(style);
}

std::optional<Vec2> Brain::destination() const {
  if (!life_ || !goals_.present()) return {};
  return goals_.present()->goal.position;
}

void Brain::start_life(const Observation& now) {
  life_ = now.life;
  navigator_.reset();
  goals_.drop();
  hook_attack_.drop();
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
  const int held = int(std::min<Tick>(tick - decision_.action_began, most_mood_ticks));
  const Action action = choose(decision_.scores, decision_.action, held, curves_->commitment);
  if (action != decision_.action) decision_.action_began = tick;
  decision_.action = action;
}

void Brain::decide(BrainContext& context) {
  if (context.now.tick() >= mood_ends_) draw_mood(context.now.tick());
  context.mood = mood_;
  context.node = node_ = context.graph().locate(context.now.feet());
  decision_.target = choose_target(context);
  context.target = memory_.track(decision_.target);
  if (features_.deciding) {
    choose_action(context);
  } else {
    decision_.action = context.target_in_sight() ? Action::attack : Action::hunt;
  }
  const Action action = decision_.action;
  const bool panicking =
      action == Action::flee && decision_.assessment.considerations[Consideration::panic] > 0;
  if (panicking != panicking_) set_panic(panicking);

  const bool fighting = action == Action::attack && features_.deciding;
  if (fighting && features_.shooting && !navigator_.committed()) hook_attack_.consider(context);
  if (hook_attack_.active()) {
    navigator_.stop();
    goals_.drop();
    return;
  }
  goals_.run(context, action, decision_.assessment, navigator_);
  const Goal& goal = *goals_.present();
  const bool in_the_open = goal.tactic <= Tactic::flank && context.target_in_sight();
  if (fighting && features_.dodging && in_the_open) evasion_.weave(context, navigator_);
}

Vec2 Brain::look_at(const BrainContext& context) const {
  const Observation& now = context.now;
  const std::optional<Clue>& clue = memory_.clue();
  if (context.target != nullptr) return context.target->body.centre();
  if (clue && context.age(clue->tick) < looking_for_clue_ticks) return clue->position;
  const Vec2 velocity = now.self.body.velocity;
  if (std::abs(velocity.x) < 3) return now.eye() + direction(now.self.aim);
  return now.eye() + Vec2{velocity.x, velocity.y / 8 - 2};
}

Input Brain::act(const BrainContext& context) {
  const nav::Steering steering = navigator_.steer(context.now.self);
  if (steering.aim || navigator_.committed()) hook_attack_.drop();
  const WeaponOutput gunnery = weapon_control_.work(
      context, {look_at(context), steering.aim, decision_.action == Action::reload, panicking_,
                hook_attack_.aiming()});
  const Buttons navigator =
      hook_attack_.active() ? hook_attack_.work(context, gunnery.on_target) : steering.buttons;
  const Buttons hands = steering.needs_weapon ? steering.buttons : gunnery.input.buttons;
  return {Buttons((navigator & button::movement) | (hands & weapon_buttons)), gunnery.input.aim};
}

Input Brain::think(const Observation& now) {
  chat_message_ = chat_.listen(now, memory_, *character_);
  memory_.absorb(now);
  if (!now.playing || tactical_map_->size() == 0) {
    life_.reset();
    return {0, now.self.aim};
  }
  if (life_ != now.life) start_life(now);

  BrainContext context{
      now,       memory_,        match_info_, *character_, skill_,
      features_, *tactical_map_, mood_,       node_,       memory_.track(decision_.target)};
  if (node_ == nav::no_node || (now.tick() + match_info_.seat) % decision_ticks == 0) {
    decide(context);
  }
  if (now.vision_updated && features_.dodging && !panicking_) evasion_.dodge(context, navigator_);
  return act(context);
}

}  // namespace rb::brain
