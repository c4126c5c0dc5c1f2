// Tells the look-ahead what the bot wants and whom it knows of.
#pragma once

#include "bots/brain/brain_context.h"
#include "bots/brain/position_picker.h"
#include "bots/brain/utility.h"
#include "bots/lookahead/style.h"

namespace rb::brain {

/// `style` is the character's at its skill. `tactic` is set while the goal is a fighting position.
lookahead::Situation situation_of(const BrainContext& context, const lookahead::Style& style,
                                  Action action, std::optional<Tactic> tactic);

}  // namespace rb::brain
