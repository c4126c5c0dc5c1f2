#include "bots/brain/skill.h"

#include <array>

#include "engine/core/geometry.h"

namespace rb::brain {
namespace {

constexpr std::array<Skill, max_skill> skills{{
    // reaction, aim error, turn rate, overshoot, fumble, judgement
    {30, 11.0F, 90, 0.72F, 0.12F, 0.15F},
    {25, 7.0F, 130, 0.64F, 0.07F, 0.4F},
    {20, 4.4F, 180, 0.56F, 0.03F, 0.62F},
    {16, 2.6F, 240, 0.46F, 0.01F, 0.82F},
    {12, 1.3F, 300, 0.35F, 0, 1},
}};

}  // namespace

Skill skill_at(float level) {
  const float place = std::clamp<float>(level, min_skill, max_skill) - min_skill;
  const Skill& low = skills[int(place)];
  const Skill& high = skills[std::min(int(place) + 1, max_skill - 1)];
  const float share = place - float(int(place));
  return {int(mix(float(low.reaction_ticks), float(high.reaction_ticks), share)),
          mix(low.aim_error, high.aim_error, share),
          int(mix(float(low.turn_rate), float(high.turn_rate), share)),
          mix(low.overshoot, high.overshoot, share),
          mix(low.fumble, high.fumble, share),
          mix(low.judgement, high.judgement, share)};
}

}  // namespace rb::brain
