#include "bots/brain/aim_model.h"

namespace rb::brain {
namespace {

/// Share of the remaining turn that is added to the aim's speed in a tick.
constexpr float pull = 0.32F;
/// The error keeps this share each tick, and the kick holds its deviation at 1.
constexpr float error_kept = 0.96F;
constexpr float error_kick = 0.485F;
/// The range and the speed that each add half to the error.
constexpr float middle_range = 24;
constexpr float middle_speed = 14;

}  // namespace

void AimModel::waver(const Skill& skill, float range, float speed) {
  error_ = error_ * error_kept + random_.uniform(-error_kick, error_kick);
  spread_ = skill.aim_error * (0.75F + 0.5F * range / middle_range + 0.5F * speed / middle_speed);
}

Aim AimModel::turn(Aim from, Aim wanted, const Skill& skill) {
  const auto fastest = float(skill.turn_rate);
  speed_ = std::clamp(speed_ * skill.overshoot + pull * float(turn_between(from, wanted)), -fastest,
                      fastest);
  return turned(from, int(speed_));
}

}  // namespace rb::brain
