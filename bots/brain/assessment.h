// Boils what a bot knows down to the cues that its curves read, and to the things worth going for.
#pragma once

#include <optional>
#include <span>

#include "bots/brain/situation.h"

namespace rb::brain {

/// The pickup that would do the most good for the journey.
struct Find {
  int pickup = -1;
  float seconds = 0;
  float appeal = 0;
};

struct Assessment {
  Cues cues;
  Find health;
  Find gear;
};

/// The enemy most worth minding, or no_seat. `situation.target` is favoured, to stay with it.
Seat choose_target(const Situation& situation);

/// `shunned_until`, by place, holds what the bot has given up on. The `sought` pickup is favoured.
Assessment assess(const Situation& situation, std::span<const Tick> shunned_until, int sought);

/// Whether the bot can get there, and get back into the match afterwards.
bool worth_the_trip(const Situation& situation, nav::NodeId node);

Vec2 flag_base(const Situation& situation, bool own);
/// Where to look for a flag: at home, where it was last known, or where its carrier must take it.
Vec2 flag_whereabouts(const Situation& situation, bool own);

}  // namespace rb::brain
