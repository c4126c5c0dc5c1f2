#include "bots/brain/brain.h"

namespace rb::brain {
namespace {

constexpr int least_mood_ticks = to_ticks(2);
constexpr int most_mood_ticks = to_ticks(4);
constexpr int looking_for_clue_ticks = to_ticks(1);
constexpr Buttons weapon_buttons = Buttons(~button::movement);

}  // namespace

Brain::Brain(std::shared_ptr<const tactics::Survey> survey, std::shared_ptr<const Curves> curves,
             const Character& character, const Briefing& briefing, const Faculties& faculties,
             std::uint64_t seed)
    : survey_(std::move(survey)),
      curves_(std::move(curves)),
      character_(&character),
      briefing_(briefing),
      faculties_(faculties),
      random_(seed),
      memory_(survey_->terrain()->map(), briefing.seat),
      errands_(survey_->terrain()->map(), random_.next()),
      legs_(survey_->terrain(), survey_->graph(), travel_style(character, level_), random_.next()),
      gunner_(random_.next()),
      footwork_(random_.next()),
      lasso_(random_.next()),
      chatter_(briefing.seat, random_.next()) {}

void Brain::set_survey(std::shared_ptr<const tactics::Survey> survey) {
  survey_ = std::move(survey);
  legs_.set_graph(survey_->graph());
  errands_.drop();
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
  legs_.set_style(style);
}

std::optional<Vec2> Brain::destination() const {
  if (!life_ || !errands_.present()) return {};
  return errands_.present()->goal.position;
}

void Brain::start_life(const Observation& now) {
  life_ = now.life;
  legs_.reset();
  errands_.drop();
  lasso_.drop();
  decision_ = {};
  node_ = nav::no_node;
}

void Brain::draw_mood(Tick tick) {
  mood_ends_ = tick + random_.between(least_mood_ticks, most_mood_ticks);
  mood_.hunting = random_.chance(character_->hunt);
  mood_.lazy = random_.chance(character_->laziness) && faculties_.deciding;
  mood_.shrewd = random_.chance(skill_.judgement);
}

void Brain::choose_action(const Situation& situation) {
  const Tick tick = situation.now.tick();
  const std::optional<Errand>& errand = errands_.present();
  decision_.assessment =
      assess(situation, errands_.shunned_until(), errand ? errand->goal.pickup : -1);
  for (int index = 0; index < action_count; ++index) {
    decision_.scores.values[index] = character_->weights.values[index] *
                                     score(curves_->motives[index], decision_.assessment.cues);
  }
  const int held = int(std::min<Tick>(tick - decision_.action_began, most_mood_ticks));
  const Action action = choose(decision_.scores, decision_.action, held, curves_->commitment);
  if (action != decision_.action) decision_.action_began = tick;
  decision_.action = action;
}

void Brain::decide(Situation& situation) {
  if (situation.now.tick() >= mood_ends_) draw_mood(situation.now.tick());
  situation.mood = mood_;
  situation.node = node_ = situation.graph().locate(situation.now.feet());
  decision_.target = choose_target(situation);
  situation.target = memory_.track(decision_.target);
  if (faculties_.deciding) {
    choose_action(situation);
  } else {
    decision_.action = situation.target_in_sight() ? Action::attack : Action::hunt;
  }
  const Action action = decision_.action;
  const bool panicking = action == Action::flee && decision_.assessment.cues[Cue::panic] > 0;
  if (panicking != panicking_) set_panic(panicking);

  const bool fighting = action == Action::attack && faculties_.deciding;
  if (fighting && faculties_.shooting && !legs_.committed()) lasso_.consider(situation);
  if (lasso_.active()) {
    legs_.stop();
    errands_.drop();
    return;
  }
  errands_.run(situation, action, decision_.assessment, legs_);
  const Errand& errand = *errands_.present();
  const bool in_the_open = errand.tactic <= Tactic::flank && situation.target_in_sight();
  if (fighting && faculties_.dodging && in_the_open) footwork_.weave(situation, legs_);
}

Vec2 Brain::look_at(const Situation& situation) const {
  const Observation& now = situation.now;
  const std::optional<Clue>& clue = memory_.clue();
  if (situation.target != nullptr) return situation.target->body.centre();
  if (clue && situation.age(clue->tick) < looking_for_clue_ticks) return clue->position;
  const Vec2 velocity = now.self.body.velocity;
  if (std::abs(velocity.x) < 3) return now.eye() + direction(now.self.aim);
  return now.eye() + Vec2{velocity.x, velocity.y / 8 - 2};
}

Input Brain::act(const Situation& situation) {
  const nav::Steering steering = legs_.steer(situation.now.self);
  if (steering.aim || legs_.committed()) lasso_.drop();
  const Gunnery gunnery =
      gunner_.work(situation, {look_at(situation), steering.aim, decision_.action == Action::reload,
                               panicking_, lasso_.aiming()});
  const Buttons legs =
      lasso_.active() ? lasso_.work(situation, gunnery.on_target) : steering.buttons;
  const Buttons hands = steering.needs_weapon ? steering.buttons : gunnery.input.buttons;
  return {Buttons((legs & button::movement) | (hands & weapon_buttons)), gunnery.input.aim};
}

Input Brain::think(const Observation& now) {
  remark_ = chatter_.listen(now, memory_, *character_);
  memory_.absorb(now);
  if (!now.playing || survey_->size() == 0) {
    life_.reset();
    return {0, now.self.aim};
  }
  if (life_ != now.life) start_life(now);

  Situation situation{
      now,        memory_,  briefing_, *character_, skill_,
      faculties_, *survey_, mood_,     node_,       memory_.track(decision_.target)};
  if (node_ == nav::no_node || (now.tick() + briefing_.seat) % decision_ticks == 0) {
    decide(situation);
  }
  if (now.glanced && faculties_.dodging && !panicking_) footwork_.dodge(situation, legs_);
  return act(situation);
}

}  // namespace rb::brain
