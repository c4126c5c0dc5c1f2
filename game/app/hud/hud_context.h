// What each part of the HUD draws with.
#pragma once

#include <functional>

#include "game/app/settings/bindings.h"
#include "game/app/ui/painter.h"
#include "game/view/icons.h"
#include "game/view/view.h"

namespace rb::app {

/// The scores, the clock and their line of status keep above this, in every mode.
inline constexpr float top_bar_height = 104;

/// The gauges in the bottom corners keep within this height.
inline constexpr float gauges_height = 96;

/// On a split screen the HUD's canvas may be as small as 640 x 400. A narrow canvas has no room
/// beside the top bar or between the gauges.
inline bool is_narrow(const Painter& paint) { return paint.canvas().size().x < 900; }
/// Whether the canvas is narrow or low, so that banners are smaller and lists are shorter.
inline bool is_cramped(const Painter& paint) {
  return is_narrow(paint) || paint.canvas().size().y < 520;
}
/// The size of banners and countdowns, as a share of the usual.
inline float banner_scale(const Painter& paint) { return is_cramped(paint) ? 0.68F : 1; }

/// Names the control that does an action.
using KeyLabel = std::function<std::string(Action)>;

struct HudContext {
  Painter& paint;
  view::Icons& icons;

  void icon(view::Art art, Box box, Colour tint = {}) const {
    paint.sprite(icons.sprite(art, box.size().y * paint.scale()), box, tint);
  }
  /// Draws one part of a figure with its pivot at `pivot`, at `tile` units to a tile.
  void part(view::Art art, Vec2 pivot, float tile, Colour tint = {}) const;
  /// Draws a helmet and its visor. `height` is that of the standard helmet; others are taller.
  void head(Vec2 centre, float height, const view::PlayerColours& colours,
            const Outfit& outfit) const;
  /// Draws a standing player, `height` tall in the standard helmet and up to 30% more in another.
  /// Returns the top of the helmet.
  Vec2 portrait(Vec2 feet, float height, const view::PlayerColours& colours,
                const Outfit& outfit = {}, Weapon weapon = Weapon::blaster) const;
};

/// The player's colour, made light enough to read.
Colour name_colour(const Scene& scene, const Player& player);
/// "You" for the person at this screen, and otherwise the player's name. Empty for an empty seat.
std::string subject(const Scene& scene, Seat seat);
/// "1st", "2nd".
std::string ordinal(int place);
/// "1 frag", "2 frags".
std::string counted(int number, std::string_view thing);
/// The share of shots that hit, in percent.
int accuracy(const Score& score);
/// Rounded up; 0 for a tick that has passed or never comes.
int seconds_until(const WorldState& state, Tick tick);
/// The racer's best time in this match, or a dash.
std::string best_time_text(const WorldState& state, Seat seat);
/// Who needs one more point to win; empty when nobody does.
std::string match_point_text(const Scene& scene);

/// One line of small text on a bar, in the middle of the screen at height `y`.
void draw_status_line(Painter& paint, float y, std::string_view text, Colour colour);

}  // namespace rb::app
