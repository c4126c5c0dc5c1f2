// Pictures for the HUD and the menus: icons, the logo, figures and map previews.
#pragma once

#include <filesystem>
#include <memory>

#include "engine/platform/texture.h"
#include "game/world/event.h"

namespace rb::view {

enum class Emblem : std::uint8_t { logo, skull, hook, bot, crown, ammo };

/// Each picture is rasterised when first asked for, at least `height` pixels tall and not much
/// more, and kept; all are in full colour with a dark outline. Ask every frame: a sprite is only
/// promised until the frame after next. Must be destroyed before its renderer.
class Icons {
 public:
  /// Throws Error, naming any file under `assets` that is missing or damaged.
  Icons(SDL_Renderer* renderer, const std::filesystem::path& assets);
  Icons(const Icons&) = delete;
  Icons& operator=(const Icons&) = delete;
  ~Icons();

  /// Pointing right, about twice as wide as tall.
  platform::Sprite weapon(Weapon weapon, float height);
  platform::Sprite pickup(PickupKind kind, float height);
  platform::Sprite flag(Team team, float height);
  /// For the kill feed; `weapon` matters only for Cause::weapon.
  platform::Sprite cause(Cause cause, Weapon weapon, float height);
  platform::Sprite emblem(Emblem emblem, float height);
  /// A standing player, facing right. Colours are 0xRRGGBB.
  platform::Sprite figure(std::uint32_t suit, std::uint32_t scarf, float height);

  /// The whole map in its theme, fitted into a picture of that many pixels.
  platform::Texture preview(const Map& map, int width, int height) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rb::view
