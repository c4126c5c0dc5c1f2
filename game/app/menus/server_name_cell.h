// The first cell of a row on the Join screen.
#pragma once

#include "game/app/ui/painter.h"
#include "game/client/browser/listing.h"

namespace rb::app {

/// Draws the server's name, or its address when no name is known. Its lock and its remark keep
/// their places, and a long name is shortened to fit.
void draw_server_name(Painter& paint, Box cell, const client::ServerRow& server);

}  // namespace rb::app
