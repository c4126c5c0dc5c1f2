// One bot: an Observation in and an Input out, on every tick.
#pragma once

#include <memory>
#include <optional>

#include "bots/brain/chatter.h"
#include "bots/brain/errands.h"
#include "bots/brain/footwork.h"
#include "bots/brain/gunner.h"
#include "bots/brain/lasso.h"

namespace rb::brain {

/// Ticks between one bot's decisions; bots in neighbouring seats take turns.
inline constexpr int decision_ticks = 6;

struct Decision {
  Assessment assessment;
  Scores scores;
  Action action = Action::wander;
  Tick action_began = never;
  Seat target = no_seat;
};

class Brain {
 public:
  /// The character must outlive it.
  Brain(std::shared_ptr<const tactics::Survey> survey, std::shared_ptr<const Curves> curves,
        const Character& character, const Briefing& briefing, const Faculties& faculties,
        std::uint64_t seed);

  /// Of the same terrain as before.
  void set_survey(std::shared_ptr<const tactics::Survey> survey);
  void set_curves(std::shared_ptr<const Curves> curves) { curves_ = std::move(curves); }
  /// From 1 to 5.
  void set_skill(float level);

  Input think(const Observation& now);

  /// What it said during the last `think`.
  const std::optional<Remark>& remark() const { return remark_; }
  /// Where it wants to be, if anywhere.
  std::optional<Vec2> destination() const;
  const Skill& skill() const { return skill_; }
  const Decision& decision() const { return decision_; }
  const Memory& memory() const { return memory_; }
  const Errands& errands() const { return errands_; }
  const Gunner& gunner() const { return gunner_; }
  const nav::Navigator& legs() const { return legs_; }

 private:
  void start_life(const Observation& now);
  void draw_mood(Tick tick);
  void decide(Situation& situation);
  void choose_action(const Situation& situation);
  void set_panic(bool panicking);
  Vec2 look_at(const Situation& situation) const;
  Input act(const Situation& situation);

  std::shared_ptr<const tactics::Survey> survey_;
  std::shared_ptr<const Curves> curves_;
  const Character* character_;
  Briefing briefing_;
  Faculties faculties_;
  float level_ = usual_skill;
  Skill skill_ = skill_at(usual_skill);
  Random random_;

  Memory memory_;
  Errands errands_;
  nav::Navigator legs_;
  Gunner gunner_;
  Footwork footwork_;
  Lasso lasso_;
  Chatter chatter_;

  Decision decision_;
  Mood mood_;
  Tick mood_ends_ = never;
  nav::NodeId node_ = nav::no_node;
  std::optional<std::uint8_t> life_;  ///< Empty while it is not playing.
  bool panicking_ = false;
  std::optional<Remark> remark_;
};

}  // namespace rb::brain
