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

/// The most that a sign takes of a canvas's width. See `is_cramped`.
float widest_sign_panel(float canvas_width, bool cramped);

/// Draws the text on a panel, wrapped, with the middle of the panel's top edge at `top`.
void draw_sign(Painter& paint, Vec2 top, std::string_view text, const KeyLabel& label);

/// Which sign to show. One stays up for a while after the player has left its box, since a racer
/// crosses a box faster than anybody reads.
class SignReader {
 public:
  /// Call it once a frame.
  void update(const Scene& scene, float seconds);
  /// Empty for none.
  const std::string& text() const { return text_; }
  void draw(Painter& paint, const KeyLabel& label) const;

 private:
  std::string text_;
  float seconds_left_ = 0;
};

}  // namespace rb::app
