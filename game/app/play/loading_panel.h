// What is shown while a match is being joined or its map downloaded.
#pragma once

#include "game/app/context.h"
#include "game/client/session.h"

namespace rb::app {

/// `server` is shown until the map's title is known. Returns whether the player cancelled.
bool loading_panel(Context& context, std::string_view heading, const client::Status& status,
                   const std::string& server);

}  // namespace rb::app
