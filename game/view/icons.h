// Pictures for the HUD and the menus: icons and map previews.
#pragma once

#include <map>

#include "engine/platform/texture.h"
#include "game/view/artwork.h"
#include "game/view/theme.h"
#include "game/world/event.h"

namespace rb::view {

/// The kill feed's icon for a death. `weapon` matters only for Cause::weapon.
Art art_of(Cause cause, Weapon weapon);

/// Must be destroyed before its renderer, its artwork and its themes.
class Icons {
 public:
  Icons(SDL_Renderer* renderer, const Artwork& artwork, const Themes& themes)
      : renderer_(renderer), artwork_(artwork), themes_(themes) {}

  /// A sprite at least `height` pixels tall. Each size is rasterised on first use and cached.
  platform::Sprite sprite(Art art, float height);
  /// The drawing's extent around its pivot, in tiles.
  Box bounds(Art art) const;
  /// The whole map in its theme, fitted into a picture of that many pixels.
  platform::Texture preview(const Map& map, int width, int height) const;

 private:
  SDL_Renderer* renderer_;
  const Artwork& artwork_;
  const Themes& themes_;
  std::map<std::pair<Art, int>, platform::Texture> textures_;
};

}  // namespace rb::view
