// Works out what a line typed into the chat box is, so that a password is never sent or shown.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rb::app {

struct ChatInput {
  enum class Kind : std::uint8_t {
    message,          ///< `text` is for the other players.
    lobby_command,    ///< `text` is for the server, such as "vote next".
    admin_command,    ///< `text` is what followed /admin.
    login,            ///< `text` is the admin password, which stays in this program.
    mistyped_login,   ///< It may hold a password, so `text` is empty.
    unknown_command,  ///< So may this.
  };
  Kind kind = Kind::message;
  std::string text;

  friend bool operator==(const ChatInput&, const ChatInput&) = default;
};

/// Letter case and stray spaces in a command do not matter.
ChatInput parse_chat_input(std::string_view line);

/// Whether the line typed so far must be drawn as asterisks.
bool holds_password(std::string_view line);

}  // namespace rb::app
