#include "game/app/hud/medal.h"

#include <array>

namespace rb::app {

Colour medal_colour(Medal medal) {
  constexpr std::array colours{ink::faint, rgb(0xD98A55), rgb(0xC9D2E3), ink::gold, rgb(0x6FF0E0)};
  return colours.at(std::size_t(medal));
}

std::string medal_title(Medal medal) {
  const std::string_view name = medal_name(medal);
  return capitals(name.substr(0, 1)).append(name.substr(1));
}

void draw_medal(Painter& paint, Vec2 centre, float radius, Medal medal) {
  if (medal == Medal::none) {
    paint.arc(centre, radius * 0.85F, 0, 1, ink::faint, std::max(radius * 0.12F, 1.5F));
    return;
  }
  const auto at = [&](float x, float y) { return centre + Vec2{x, y} * radius; };
  const Colour metal = medal_colour(medal);
  paint.polygon({at(-0.6F, 0.3F), at(0, 0.6F), at(-0.35F, 1.45F), at(-0.95F, 1.15F)}, ink::bad);
  paint.polygon({at(0, 0.6F), at(0.6F, 0.3F), at(0.95F, 1.15F), at(0.35F, 1.45F)},
                ink::bad.shaded(0.75F));
  paint.disc(centre, radius, ink::night);
  paint.disc(centre, radius * 0.9F, metal);
  paint.disc(centre, radius * 0.7F, metal.shaded(0.72F));
  paint.star(centre, radius * 0.6F, blend(metal, {}, 0.55F));
}

}  // namespace rb::app
