#include "game/app/hud/medal.h"

namespace rb::app {

std::optional<int> medal_rank(const std::array<int, 3>& medal_ticks, int ticks) {
  for (int rank = 0; rank < int(medal_ticks.size()); ++rank) {
    if (ticks <= medal_ticks[rank]) return rank;
  }
  return {};
}

void draw_medal(Painter& paint, Vec2 centre, float radius, std::optional<int> rank) {
  if (!rank) {
    paint.arc(centre, radius * 0.85F, 0, 1, ink::faint, std::max(radius * 0.12F, 1.5F));
    return;
  }
  const auto at = [&](float x, float y) { return centre + Vec2{x, y} * radius; };
  const Colour metal = medal_colours[*rank];
  paint.polygon({at(-0.6F, 0.3F), at(0, 0.6F), at(-0.35F, 1.45F), at(-0.95F, 1.15F)}, ink::bad);
  paint.polygon({at(0, 0.6F), at(0.6F, 0.3F), at(0.95F, 1.15F), at(0.35F, 1.45F)},
                ink::bad.shaded(0.75F));
  paint.disc(centre, radius, ink::night);
  paint.disc(centre, radius * 0.9F, metal);
  paint.disc(centre, radius * 0.7F, metal.shaded(0.72F));
  paint.star(centre, radius * 0.6F, blend(metal, {}, 0.55F));
}

}  // namespace rb::app
