// Finds how to pull a hooked player, and when to let go, so that it ends in lava or the pit.
#pragma once

#include <optional>

#include "bots/brain/brain_context.h"

namespace rb::brain {

struct Pull {
  Buttons held = 0;  ///< Besides the hook.
  int ticks = 0;     ///< Until it lets go.
  float chance = 0;  ///< A guess that the victim fails to save itself.
};

/// Simulates both bodies from `tick` on, with the bot's hook in the victim. It returns the pull
/// that is likeliest to kill, among those that beat `least_chance` and that the bot can land from.
std::optional<Pull> plan_pull(const BrainContext& context, const Body& own, const Body& victim,
                              Tick tick, float least_chance);

/// Whether the bot can come to rest unhurt from this body, once it has let go of its hook.
bool can_land(const BrainContext& context, Body own, Tick tick);

}  // namespace rb::brain
