// Works out whom a line of chat names, and what it tells them to do.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "bots/brain/team_order.h"

namespace rb::brain {

struct ChatListener {
  std::string_view name;
  bool team_mate = false;  ///< Of the speaker. Only team-mates take orders.
};

/// What a line means for one listener.
struct ChatMeaning {
  bool named = false;
  bool greeting = false;  ///< The line says hello.
  std::optional<TeamOrder::Kind> order;
  bool dismissed = false;  ///< Told to drop its order.

  friend bool operator==(const ChatMeaning&, const ChatMeaning&) = default;
};

/// One meaning for each listener. Case and punctuation do not matter. An order is for the
/// team-mates that are named beside it, or for them all when none is.
std::vector<ChatMeaning> parse_chat(std::string_view text, std::span<const ChatListener> listeners);

}  // namespace rb::brain
