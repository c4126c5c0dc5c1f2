// The lines that the game and an agent exchange. docs/agents.md describes every key.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "game/movement/step.h"
#include "game/world/rules.h"

namespace rb::brain {
struct Observation;
}

namespace rb::server {

inline constexpr int agent_format = 1;

struct HeardChat {
  Seat from = no_seat;
  std::string text;
  bool team_only = false;
};

/// The members of the JSON object that describes a match, without the braces around them.
std::string match_members(Seat seat, const Rules& rules, const Map& map);
/// The same for one tick.
std::string tick_members(const brain::Observation& observation);
/// The `chat` member of a tick.
std::string chat_member(std::span<const HeardChat> chat);

/// Reads a line such as "right+fire 45". One with no aim keeps `last_aim`. Throws Error.
Input parse_answer(std::string_view line, Aim last_aim);

}  // namespace rb::server
