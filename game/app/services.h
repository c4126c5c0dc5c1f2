// What the client needs of the server and the bots, which it may not include. game/main provides
// it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "game/app/play/local_server.h"

namespace rb::app {

/// The buttons of the bot's run on a course, or nothing when it finds no way or is stopped. It
/// takes a while, and may be called on any thread.
using FindBotRun = std::function<std::optional<std::vector<Input>>(
    const std::shared_ptr<const Terrain>&, const std::stop_token&)>;

struct Services {
  StartLocalServer start_local_server;
  /// The name and colours of the first bot to play a character. Throws Error for an unknown one.
  std::function<Identity(std::string_view character)> character_identity;
  FindBotRun find_bot_run;
};

}  // namespace rb::app
