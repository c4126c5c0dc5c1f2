// Estimates the damage that a bot would deal and take along a plan, one press at a time.
#pragma once

#include <array>

#include "bots/lookahead/lead_model.h"
#include "bots/lookahead/situation.h"
#include "bots/nav/self_state.h"

namespace rb::lookahead {

inline constexpr int most_depth = 6;

/// The bot's own body on each tick of the last two presses, and then as it is now.
using RecentBodies = std::array<Body, 2 * fight_press_ticks + 1>;

/// The damage of one shot at that range, less the share that usually misses a target going
/// steadily.
float typical_damage(Weapon weapon, float range);

/// What the estimate carries from one press to the next.
struct FightState {
  /// The chance that each enemy has a shot ready. It falls as the enemy is given chances to fire,
  /// so drawing a shot with a dodge makes the next presses safer.
  std::array<float, most_enemies> enemy_charge{};
  float own_charge = 0;
  /// For each enemy, a bit for each of the last presses at whose end it could see the bot.
  std::array<std::uint8_t, most_enemies> seen{};
  LeadModel lead;  ///< For instant shots.
  /// A shot that must fly is aimed at where the bot was heading three presses before it arrives.
  /// These are those places for the ends of the next presses.
  std::array<Vec2, 3> expected{};
};

class FightModel {
 public:
  /// The arguments must outlive the model.
  FightModel(const Situation& situation, const nav::SelfState& self, const Terrain& terrain,
             const tactics::TravelGrid& grid, const RecentBodies& recent);

  const FightState& start() const { return start_; }

  /// Call it once before trying presses from a body that has played `depth` of them.
  void look_from(const Body& body, int depth, FightState& state) const;

  /// Call it after each tick of a press. `tick` counts from now.
  void follow(const Body& body, int tick, FightState& state) const {
    if (instant_shots_) state.lead.follow(body, tick, grid_);
  }

  /// Damage from the projectiles in the air to a body that is here `ticks` from now. Each bit of
  /// `spent` marks one that has hit already.
  float projectile_damage(Vec2 feet, int ticks, unsigned& spent) const;

  struct Score {
    float value = 0;  ///< Of this press.
    float outlook =
        0;  ///< A guess at the next, so that the search keeps a dodge that has just begun.
  };
  /// For the press that ends at `depth` with this body. `aiming` is whether the aim was free
  /// for the gun, and `drift` is how far the body will move in the next.
  Score score(const Body& body, int depth, bool aiming, Vec2 drift, FightState& state) const;

 private:
  static constexpr int most_ticks = most_depth * fight_press_ticks;
  struct Path {
    std::array<Vec2, most_ticks + 1> points;
    int ticks = 0;
    bool explodes = false;
    const WeaponSpec* gun = nullptr;
  };

  /// A shot that an enemy may fire in one press.
  struct Shot {
    const Enemy& enemy;
    Vec2 line;  ///< The unit vector from the enemy to the bot.
    float range = 0;
  };

  void fly_projectiles();
  float flying_hit_chance(const Shot& shot, Vec2 error, bool grounded) const;
  float instant_chance(const Shot& shot, const LeadModel::Errors& errors, int first_tick) const;
  float attack_value(const Body& body, int depth, bool aiming, bool clear, FightState& state) const;
  Score threat(std::size_t index, const Body& body, int depth, Vec2 drift, FightState& state) const;
  float position_value(Vec2 centre, Vec2 target, bool visible) const;

  const Situation& situation_;
  const Weights& weights_;
  const nav::SelfState& self_;
  const Terrain& terrain_;
  const tactics::TravelGrid& grid_;
  /// Whether it dodges, and any enemy's weapon is of that kind.
  bool slow_shots_ = false;
  bool instant_shots_ = false;
  std::array<std::array<Vec2, most_depth + 1>, most_enemies> enemy_centres_{};
  FixedVector<Path, most_projectiles> paths_;
  FightState start_;
};

}  // namespace rb::lookahead
