// The times that earn medals on a course. They follow from the bot's run, so every course has them.
#pragma once

#include <cstdint>
#include <string_view>

namespace rb {

/// From worst to best. `ace` is for matching the bot.
enum class Medal : std::uint8_t { none, bronze, silver, gold, ace };

std::string_view medal_name(Medal medal);
/// The longest run that earns the medal, on a course that the bot runs in `bot_ticks`.
int medal_ticks(Medal medal, int bot_ticks);
Medal medal_for(int run_ticks, int bot_ticks);

}  // namespace rb
