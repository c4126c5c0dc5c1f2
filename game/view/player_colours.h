// The colours that players and teams are drawn in.
#pragma once

#include "engine/platform/colour.h"
#include "game/world/scene.h"

namespace rb::view {

struct PlayerColours {
  platform::Colour suit;
  platform::Colour scarf;
};

/// White for Team::none.
platform::Colour team_colour(Team team);
/// What the red or the blue team wears.
PlayerColours colours_of(Team team);
/// The colours that the player chose.
PlayerColours colours_of(const Player& player);
/// The colours of one of the scene's players: its team's where there are teams, otherwise its own.
/// A suit that could be mistaken for that of the person at this screen is given another colour.
PlayerColours colours_of(const Scene& scene, const Player& player);

/// Whether two suits are hard to tell apart in a fight.
bool look_alike(platform::Colour a, platform::Colour b);

}  // namespace rb::view
