#include "game/view/player_colours.h"

#include <algorithm>

namespace rb::view {

using platform::rgb;

platform::Colour team_colour(Team team) {
  return team == Team::none ? platform::Colour{} : rgb(team == Team::red ? 0xFF5140 : 0x3F9BFF);
}

bool look_alike(platform::Colour a, platform::Colour b) {
  constexpr float least_distance = 0.5F;
  // The weights follow the eye, which tells greens apart best.
  const auto squared = [](float value) { return value * value; };
  return 2 * squared(a.r - b.r) + 4 * squared(a.g - b.g) + 2 * squared(a.b - b.b) <
         squared(least_distance);
}

PlayerColours colours_of(Team team) {
  // One team's scarf is light and the other's dark, so colour-blind players can tell them apart.
  return {team_colour(team), rgb(team == Team::red ? 0xFFE9B8 : 0x24306E)};
}

PlayerColours colours_of(const Player& player) {
  return {rgb(player.identity.colour), rgb(player.identity.accent)};
}

PlayerColours colours_of(const Scene& scene, const Player& player) {
  if (has_teams(scene.rules.mode) && player.team != Team::none) return colours_of(player.team);
  PlayerColours colours = colours_of(player);
  const Player* self = scene.state.player(scene.self);
  if (self == nullptr || self == &player) return colours;
  constexpr std::array spares{0x2FD0C0, 0xB07CFF, 0xF7D53F, 0xF2F2F2, 0x4F7DF5, 0xF573B8, 0x7ED348};
  // The choice goes by name, so that a player keeps its colour when others come and go.
  std::size_t spare = 0;
  for (const char letter : player.identity.name) spare += static_cast<unsigned char>(letter);
  while (look_alike(colours.suit, rgb(self->identity.colour)))
    colours.suit = rgb(spares[spare++ % spares.size()]);
  return colours;
}

}  // namespace rb::view
