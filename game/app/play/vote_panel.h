// The open vote, in a corner of the HUD, and the keys that answer it.
#pragma once

#include "game/app/context.h"
#include "game/client/session.h"

namespace rb::app {

/// Where the panel goes. It grows to hold the whole question and the line of answers.
Box vote_box(Painter& paint, std::string_view question, std::string_view answers);
/// Draws nothing when no vote is open.
void draw_vote_panel(Context& context, const protocol::VoteStatus& vote);
void send_vote_keys(const Context& context, client::Session& session, int player);

}  // namespace rb::app
