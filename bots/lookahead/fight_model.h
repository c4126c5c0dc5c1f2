// Estimates the damage that a bot would deal and take along a plan, one press at a time.
#pragma once

#include <array>

#include "bots/lookahead/situation.h"
#include "bots/nav/self_state.h"

namespace rb::lookahead {

/// A fight is searched in presses of this length. An enemy aims at where a bot was heading two such
/// presses ago, which is a good player's reaction time, or three with a weapon whose shot must fly.
inline constexpr int fight_press_ticks = 7;
inline constexpr int most_depth = 6;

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
  /// Where enemies will expect the bot's centre at the ends of the next presses.
  std::array<Vec2, 2> expected_soon{};
  std::array<Vec2, 3> expected_late{};
};

class FightModel {
 public:
  /// `recent` is the bot's own body two presses ago, and one press ago. The arguments must outlive
  /// the model.
  FightModel(const Situation& situation, const nav::SelfState& self, const Terrain& terrain,
             const std::array<Body, 2>& recent);

  const FightState& start() const { return start_; }

  /// Call it once before trying presses from a body that has played `depth` of them.
  void look_from(const Body& body, int depth, FightState& state);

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

  void fly_projectiles();
  float hit_chance(const Enemy& enemy, Vec2 from, Vec2 centre, Vec2 expected, bool grounded) const;
  float position_value(Vec2 centre, Vec2 target, bool visible) const;

  const Situation& situation_;
  const Weights& weights_;
  const nav::SelfState& self_;
  const Terrain& terrain_;
  Surroundings around_;
  bool slow_shots_ = false;  ///< Whether any enemy's weapon fires projectiles.
  std::array<std::array<Vec2, most_depth + 1>, most_enemies> enemy_centres_{};
  FixedVector<Path, most_projectiles> paths_;
  FightState start_;
};

}  // namespace rb::lookahead
