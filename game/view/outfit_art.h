// The drawings that make up each helmet, visor, trinket and emote.
#pragma once

#include <optional>
#include <vector>

#include "game/view/artwork.h"
#include "game/view/player_colours.h"

namespace rb::view {

/// Where the middle of the head is, in tiles from the feet of a figure that faces right.
inline constexpr Vec2 head_offset{0.02F, -1.24F};
/// The same for the chest, which is the pivot of a trinket.
inline constexpr Vec2 chest_offset{0, -0.6F};

struct HelmetArt {
  std::vector<Art> layers;  ///< From back to front.
  float top = 0;            ///< How far it rises over the middle of the head, in tiles.
};

struct VisorArt {
  Art art = Art::visor;
  std::vector<float> eyes;  ///< How far ahead of the visor's pivot each eye is, in tiles.
  Vec2 eye_scale{1, 1};
  platform::Colour eye_colour;
};

/// A trinket takes the scarf's colour.
struct TrinketArt {
  std::optional<Art> art;
  float sway = 0;  ///< How far it swings with the body's motion: 0 is rigid, and 1 is cloth.
};

/// A choice that this program does not know is drawn as the standard one.
const HelmetArt& helmet_art(const Outfit& outfit);
const VisorArt& visor_art(const Outfit& outfit);
const TrinketArt& trinket_art(const Outfit& outfit);

/// A helmet's shell takes the suit's colour, and its trim takes the scarf's.
platform::Colour tint_of(Art helmet_layer, const PlayerColours& colours);
/// From the feet to the top of the helmet, in tiles. The hit box is the same for every outfit.
float figure_height(const Outfit& outfit);

constexpr Art art_of(Emote emote) { return Art(int(Art::emote_wave) + int(emote)); }
/// Empty for any other event, and for an emote that this program does not know.
std::optional<Emote> emote_of(const Event& event);

}  // namespace rb::view
