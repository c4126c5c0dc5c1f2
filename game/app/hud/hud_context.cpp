#include "game/app/hud/hud_context.h"

#include <fmt/format.h>

namespace rb::app {

void HudContext::portrait(Vec2 feet, float height, const view::PlayerColours& colours,
                          Weapon weapon) const {
  using view::Art;
  const float tile = height / 1.9F;
  const auto part = [&](Art art, Vec2 at, Colour tint = {}) {
    const Box bounds = icons.bounds(art).moved(at);
    icon(art, {feet + bounds.min * tile, feet + bounds.max * tile}, tint);
  };
  for (const float x : {0.13F, -0.15F}) {
    for (const auto& [width, colour] :
         {std::pair{0.28F, view::ink}, {0.15F, colours.suit.shaded(0.8F)}}) {
      paint.line(feet + Vec2{x, -0.45F} * tile, feet + Vec2{x, -0.1F} * tile, colour, width * tile);
    }
    part(Art::boot, {x, 0}, colours.scarf);
  }
  part(Art::torso, {0, -0.6F}, colours.suit);
  part(Art::helmet, {0.02F, -1.24F}, colours.suit);
  part(Art::visor, {0.14F, -1.22F});
  for (const float x : {0.06F, 0.31F}) part(Art::eye, {x, -1.2F});
  part(Art::collar, {0, -0.8F}, colours.scarf);
  part(view::art_of(weapon), {0.12F, -0.52F});
  part(Art::hand, {0.28F, -0.42F}, ink::text);
}

Colour name_colour(const Player& player) {
  const Colour suit = view::colours_of(player).suit;
  return blend(suit, {}, std::max(0.2F, 0.8F - suit.luma()));
}

std::string ordinal(int place) {
  constexpr std::array endings{"th", "st", "nd", "rd"};
  return fmt::format("{}{}", place,
                     place % 10 <= 3 && place / 10 != 1 ? endings[place % 10] : "th");
}

}  // namespace rb::app
