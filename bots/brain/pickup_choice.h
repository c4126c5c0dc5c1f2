// Which health, and which other pickup, is most worth a bot's trip.
#pragma once

#include <span>

#include "bots/brain/brain_context.h"

namespace rb::brain {

struct PickupChoice {
  int pickup = -1;  ///< -1 for none.
  float seconds = 0;
  float appeal = 0;
};

struct PickupChoices {
  PickupChoice health;
  PickupChoice gear;  ///< A weapon, armor or the power-up.
};

/// `shunned_until`, by place, holds what the bot has given up on. The `sought` pickup is favoured.
PickupChoices choose_pickups(const BrainContext& context, std::span<const Tick> shunned_until,
                             int sought);

/// Whether the bot can get there, and get back into the match afterwards.
bool worth_the_trip(const BrainContext& context, nav::NodeId node);

}  // namespace rb::brain
