// What a bot does about the circle that closes a round.
#pragma once

#include <optional>

#include "bots/brain/brain_context.h"

namespace rb::brain {

/// Whether the point will still be inside the zone a few seconds from now. It is true of every
/// point in modes that have no zone.
bool stays_in_zone(const Observation& now, Vec2 point);

/// Where to go when the bot, or the place that it is going to, will soon be outside.
std::optional<Vec2> zone_refuge(const BrainContext& context, std::optional<Vec2> destination);

}  // namespace rb::brain
