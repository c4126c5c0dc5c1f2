// The medals of a race: which one a time wins, and how it is drawn.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "game/app/ui/painter.h"

namespace rb::app {

/// A medal's rank indexes these: 0 is gold, 1 silver and 2 bronze.
inline constexpr std::array medal_colours{ink::gold, rgb(0xC9D2E3), rgb(0xD98A55)};
inline constexpr std::array<std::string_view, 3> medal_names{"Gold", "Silver", "Bronze"};

/// The rank of the best medal that the time wins, if any. See RaceRecords::medal_ticks.
std::optional<int> medal_rank(const std::array<int, 3>& medal_ticks, int ticks);

/// With no rank it draws the empty place of a medal.
void draw_medal(Painter& paint, Vec2 centre, float radius, std::optional<int> rank);

}  // namespace rb::app
