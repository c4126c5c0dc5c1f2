#include "game/app/race/medal_times.h"

#include <algorithm>

#include "game/app/hud/medal.h"
#include "game/world/race.h"
#include "game/world/race_medals.h"

namespace rb::app {

void draw_medal_times(Painter& paint, Box area, int bot_ticks, int own_ticks) {
  const float height = std::min(area.size().y / 4, 40.0F);
  for (const Medal medal : {Medal::ace, Medal::gold, Medal::silver, Medal::bronze}) {
    const Box strip = inset(cut_top(area, height), 0, 2);
    const int ticks = medal_ticks(medal, bot_ticks);
    const bool earned = own_ticks > 0 && own_ticks <= ticks;
    paint.slab(strip, earned ? ink::good.faded(0.2F) : ink::row);
    draw_medal(paint, left_of(strip, 24), 10, medal);
    const Colour colour = earned ? ink::text : ink::dim;
    paint.text(left_of(strip, 46), capitals(medal_name(medal)), {type::label, colour});
    paint.text(right_of(strip, 14), race_time_text(ticks), {type::strong, colour, Align::right});
  }
}

}  // namespace rb::app
