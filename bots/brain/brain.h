// One bot: an Observation in and an Input out, on every tick.
#pragma once

#include <memory>
#include <optional>

#include "bots/brain/goals.h"
#include "bots/brain/hook_attack.h"
#include "bots/brain/rescue.h"
#include "bots/brain/team_order.h"
#include "bots/brain/weapon_control.h"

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
  Brain(std::shared_ptr<const tactics::TacticalMap> tactical_map,
        std::shared_ptr<const Curves> curves, const Character& character,
        const MatchInfo& match_info, const Features& features, std::uint64_t seed);

  /// Of the same terrain as before.
  void set_tactical_map(std::shared_ptr<const tactics::TacticalMap> tactical_map);
  void set_curves(std::shared_ptr<const Curves> curves) { curves_ = std::move(curves); }
  /// From 1 to 5.
  void set_skill(float level);
  /// It holds until it is replaced or cleared.
  void set_order(std::optional<TeamOrder> order) { order_ = order; }

  Input think(const Observation& now);

  /// Where it wants to be, if anywhere.
  std::optional<Vec2> destination() const;
  const Skill& skill() const { return skill_; }
  const Decision& decision() const { return decision_; }
  const Memory& memory() const { return memory_; }
  const GoalPlanner& goals() const { return goals_; }
  const lookahead::MoveController& moves() const { return moves_; }

 private:
  void start_life(const Observation& now);
  void draw_mood(Tick tick);
  void decide(BrainContext& context);
  void choose_action(const BrainContext& context);
  void update_style();
  bool pauses(const BrainContext& context);
  Vec2 look_at(const BrainContext& context) const;
  std::optional<Vec2> spot_for_mode(const BrainContext& context);
  Input haul(const BrainContext& context);
  Input act(const BrainContext& context);

  std::shared_ptr<const tactics::TacticalMap> tactical_map_;
  std::shared_ptr<const Curves> curves_;
  const Character* character_;
  MatchInfo match_info_;
  Features features_;
  float level_ = usual_skill;
  Skill skill_ = skill_at(usual_skill);
  Random random_;

  Memory memory_;
  GoalPlanner goals_;
  lookahead::Style style_;
  lookahead::MoveController moves_;
  lookahead::Situation situation_;
  WeaponControl weapon_control_;
  HookAttack hook_attack_;
  RescuePlanner rescue_;

  Decision decision_;
  Mood mood_;
  Tick mood_ends_ = never;
  nav::NodeId node_ = nav::no_node;
  std::optional<std::uint8_t> life_;  ///< Empty while it is not playing.
  bool panicking_ = false;
  bool pausing_ = false;
  Tick pause_changes_at_ = never;
  std::optional<Vec2> corner_;  ///< Where it expects an enemy to come into sight.
  std::optional<TeamOrder> order_;
};

}  // namespace rb::brain
