// The cards under the results: a rematch, other maps to vote for, and being ready to go on.
#pragma once

#include "game/app/ui/ui.h"
#include "game/client/session.h"

namespace rb::app {

/// Draws the cards in `box` and returns the player's choice, changed or not. A vote makes the
/// player ready too. The card that says "Ready" changes that alone.
protocol::NextMatchChoice results_cards(Ui& ui, Box box, const protocol::NextMatchVote& vote,
                                        protocol::NextMatchChoice choice);

/// Shows the cards and tells the server what is chosen. It returns false, and draws nothing, when
/// the server has no vote open, and in the results' first second. While it returns true, the keys
/// that steer menus belong to it.
bool show_results_choices(Ui& ui, Box box, client::Session& session);

}  // namespace rb::app
