#include "bots/brain/skill.h"

#include <array>

#include "engine/core/geometry.h"

namespace rb::brain {
namespace {

constexpr std::array<Skill, max_skill> skills{{
    // reaction, aim error, turn rate, overshoot, fumble, judgement, width, depth, swings
    {30, 22.0F, 90, 0.76F, 0.14F, 0.03F, 1, 2, false},
    {25, 9.8F, 125, 0.68F, 0.08F, 0.28F, 1, 3, false},
    {21, 5.7F, 165, 0.59F, 0.04F, 0.52F, 1, 3, true},
    {16, 2.9F, 225, 0.48F, 0.015F, 0.76F, 2, 3, true},
    {12, 0.8F, 320, 0.3F, 0, 1, 3, 4, true},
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
          mix(low.judgement, high.judgement, share),
          low.search_width,
          low.search_depth,
          low.swings};
}

}  // namespace rb::brain
