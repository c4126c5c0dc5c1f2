// Whether a rocket or grenade would be a danger to the bot that fires it.
#pragma once

#include "bots/brain/brain_context.h"

namespace rb::brain {

/// For a shot of the held weapon. A blast on ground close ahead is never worth it. One on an enemy
/// close ahead is a good trade, unless its shove could throw the bot into lava or a hazard.
bool endangers_self(const BrainContext& context, Aim aim);

}  // namespace rb::brain
