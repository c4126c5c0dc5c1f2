// The chat box's /admin commands: run directly on a local server, or sealed and sent to another.
#pragma once

#include <optional>
#include <string>

#include "game/app/play/match_connection.h"
#include "game/client/admin_call.h"

namespace rb::app {

class AdminConsole {
 public:
  /// The password seals later commands. It is never sent itself.
  void log_in(std::string password);
  void run(const std::string& command, const MatchConnection& connection);
  /// Call it every frame. Returns the lines to show the player, or nothing.
  std::string take_answer(double now);

 private:
  std::string password_;
  std::optional<client::AdminCall> call_;
  std::string answer_;
};

}  // namespace rb::app
