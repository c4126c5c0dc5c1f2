// What the client needs of the server and the bots, which it may not include. game/main provides
// it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "game/app/play/local_server.h"

namespace rb::app {

/// Each call does a little of the search for the bot's run on a course. The last returns its
/// buttons, of which there are none when it found no way.
using BotRunSearch = std::function<std::optional<std::vector<Input>>()>;
/// It may be called on any thread.
using FindBotRun = std::function<BotRunSearch(const std::shared_ptr<const Terrain>&)>;

struct Services {
  StartLocalServer start_local_server;
  /// The name and colours of the first bot to play a character. Throws Error for an unknown one.
  std::function<Identity(std::string_view character)> character_identity;
  FindBotRun find_bot_run;
};

}  // namespace rb::app
