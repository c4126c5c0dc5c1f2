// Works the aim, the trigger and the weapon buttons.
#pragma once

#include <optional>

#include "bots/brain/aim_model.h"
#include "bots/brain/ballistics.h"
#include "bots/brain/brain_context.h"

namespace rb::brain {

struct WeaponOrders {
  Vec2 look_at;                ///< With nothing to shoot at.
  std::optional<Aim> claimed;  ///< The aim, when a move needs it.
  bool reload = false;
  bool panicking = false;
  bool hook_target = false;  ///< Aim the hook at the target, and hold fire.
};

struct WeaponOutput {
  Input input;
  bool on_target = false;
};

/// For how long the aim may be used for something else without delaying a shot.
int gun_idle_ticks(const BrainContext& context);

class WeaponControl {
 public:
  explicit WeaponControl(std::uint64_t seed) : aim_model_(seed) {}

  WeaponOutput work(const BrainContext& context, const WeaponOrders& orders);

 private:
  struct Solution {
    Intercept intercept;
    Tick tick = never;
    Seat seat = no_seat;
    Weapon weapon = Weapon::blaster;
    int lift = 0;  ///< Tenths of a degree from the straight line, for a lob.
    bool feasible = false;
  };

  void solve(const BrainContext& context, Weapon weapon, bool for_hook);
  Buttons tend_weapons(const BrainContext& context, const WeaponOrders& orders);

  AimModel aim_model_;
  std::optional<Solution> solution_;
  Weapon wanted_ = Weapon::blaster;
  Tick reconsider_at_ = never;
};

}  // namespace rb::brain
