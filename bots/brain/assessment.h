// Boils what a bot knows down to the cues that its curves read, and to the things worth going for.
#pragma once

#include <optional>
#include <span>

#include "bots/brain/brain_context.h"
#include "bots/brain/pickup_choice.h"

namespace rb::brain {

struct Assessment {
  Considerations considerations;
  PickupChoices pickups;
};

/// The enemy most worth minding, or no_seat. `context.target` is favoured, to stay with it.
Seat choose_target(const BrainContext& context);

/// `shunned_until`, by place, holds what the bot has given up on. The `sought` pickup is favoured.
Assessment assess(const BrainContext& context, std::span<const Tick> shunned_until, int sought);

Vec2 flag_base(const BrainContext& context, bool own);
/// Where to look for a flag: at home, where it was last known, or where its carrier must take it.
Vec2 flag_whereabouts(const BrainContext& context, bool own);

}  // namespace rb::brain
