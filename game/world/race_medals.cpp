#include "game/world/race_medals.h"

#include <array>
#include <limits>

#include "engine/core/enum_table.h"
#include "engine/core/tick.h"

namespace rb {
namespace {

struct MedalRow {
  Medal medal;
  std::string_view name;
  int percent;      ///< Of the bot's time.
  int extra_ticks;  ///< Keeps the medals apart on a very short course.
};
constexpr std::array<MedalRow, 5> medal_rows{{
    {Medal::none, "none", 0, 0},
    {Medal::bronze, "bronze", 320, to_ticks(6)},
    {Medal::silver, "silver", 200, to_ticks(2.5)},
    {Medal::gold, "gold", 140, to_ticks(1)},
    {Medal::ace, "ace", 100, 0},
}};
static_assert(has_row_for_each(medal_rows, &MedalRow::medal), "every Medal needs its row");

}  // namespace

std::string_view medal_name(Medal medal) { return medal_rows.at(std::size_t(medal)).name; }

int medal_ticks(Medal medal, int bot_ticks) {
  if (medal == Medal::none) return std::numeric_limits<int>::max();
  if (medal == Medal::ace) return bot_ticks;
  const MedalRow& row = medal_rows.at(std::size_t(medal));
  const int ticks = bot_ticks * row.percent / 100 + row.extra_ticks;
  // Rounded up to a tenth of a second, to be easy to read.
  constexpr int tenth = ticks_per_second / 10;
  return (ticks + tenth - 1) / tenth * tenth;
}

Medal medal_for(int run_ticks, int bot_ticks) {
  Medal best = Medal::none;
  for (const MedalRow& row : medal_rows) {
    if (run_ticks > 0 && run_ticks <= medal_ticks(row.medal, bot_ticks)) best = row.medal;
  }
  return best;
}

}  // namespace rb
