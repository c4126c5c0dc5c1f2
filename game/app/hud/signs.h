// The advice on a race course, with the player's own keys drawn in it.
#pragma once

#include <vector>

#include "game/app/hud/hud_context.h"

namespace rb::app {

/// A word of a sign, or the name of a key.
struct SignPiece {
  std::string text;
  bool key = false;
  bool after_space = false;

  friend bool operator==(const SignPiece&, const SignPiece&) = default;
};

/// Replaces each action's name in braces, such as `{jump}`, with its key. Anything else in braces
/// stays as it was written.
std::vector<SignPiece> sign_pieces(std::string_view text, const KeyLabel& label);

/// Draws the text on a panel, wrapped, with the middle of the panel's top edge at `top`.
void draw_sign(Painter& paint, Vec2 top, std::string_view text, const KeyLabel& label);

/// The hint that a body is in. Of several, the one whose middle is nearest. Null for none.
const rb::Hint* hint_at(const Map& map, const Body& body);

}  // namespace rb::app
