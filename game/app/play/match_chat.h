// Chat in a match: the box that the player types in, its commands, and the lines received.
#pragma once

#include "game/app/context.h"
#include "game/app/hud/chat_log.h"
#include "game/app/play/admin_console.h"

namespace rb::app {

class MatchChat {
 public:
  /// The connection must outlive it.
  explicit MatchChat(MatchConnection& connection) : connection_(connection) {}

  /// Call it every frame, to take in new lines and the answers to admin commands.
  void update(Context& context);
  /// Opens the chat box at the chat keys, and draws it. Returns whether it has this frame's keys.
  /// `beside_menu` is for when the keys that steer menus are in use, and so must not open it.
  bool show_box(Context& context, bool beside_menu);
  const ChatLog& log() const { return log_; }
  /// Adds lines that only this player sees.
  void notify(std::string_view text);
  /// From now on, nothing that is typed can change the match.
  void refuse_commands() { commands_refused_ = true; }

 private:
  void submit(std::string_view line);

  MatchConnection& connection_;
  AdminConsole admin_;
  ChatLog log_;
  bool team_only_ = false;
  bool commands_refused_ = false;
};

}  // namespace rb::app
