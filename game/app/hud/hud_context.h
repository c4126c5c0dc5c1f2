// What each part of the HUD draws with.
#pragma once

#include "game/app/ui/painter.h"
#include "game/view/icons.h"
#include "game/view/view.h"

namespace rb::app {

struct HudContext {
  Painter& paint;
  view::Icons& icons;

  void icon(view::Art art, Box box, Colour tint = {}) const {
    paint.sprite(icons.sprite(art, box.size().y * paint.scale()), box, tint);
  }
  /// Draws a standing player, `height` tall.
  void portrait(Vec2 feet, float height, const view::PlayerColours& colours,
                Weapon weapon = Weapon::blaster) const;
};

/// The player's colour, made light enough to read.
Colour name_colour(const Player& player);
/// "1st", "2nd".
std::string ordinal(int place);

}  // namespace rb::app
