#include "game/view/icons.h"

#include <algorithm>
#include <cmath>

namespace rb::view {

Art art_of(Cause cause, Weapon weapon) {
  if (cause == Cause::weapon) return art_of(weapon);
  if (cause == Cause::lava || cause == Cause::hazard) return Art::fire;
  if (cause == Cause::bite) return Art::zombie_icon;
  if (cause == Cause::zone) return Art::warning;
  // With no tint this is a white flag, for surrender.
  if (cause == Cause::forfeit) return Art::flag;
  return cause == Cause::crushed ? Art::skull : Art::fall;
}

platform::Sprite Icons::sprite(Art art, float height) {
  constexpr float step = 1.25F;
  const int size = int(std::ceil(std::log(std::clamp(height, 8.0F, 1024.0F)) / std::log(step)));
  platform::Texture& texture = textures_[{art, size}];
  if (texture.get() == nullptr) {
    texture = {renderer_,
               rasterise(artwork_[art], std::pow(step, float(size)) / artwork_[art].view.size().y)};
  }
  return texture.sprite();
}

Box Icons::bounds(Art art) const {
  return {artwork_[art].view.min / units_per_tile, artwork_[art].view.max / units_per_tile};
}

}  // namespace rb::view
