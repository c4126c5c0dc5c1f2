// The latest lines of chat, drawn at the left of the HUD.
#pragma once

#include <deque>
#include <string>

#include "game/app/hud/hud_context.h"
#include "game/protocol/lobby.h"

namespace rb::app {

class ChatLog {
 public:
  /// Ages the lines, which fade after a while.
  void advance(float seconds) { now_ += seconds; }
  /// The scene, if there is one yet, gives the speaker's colour.
  void add(protocol::ChatLine line, const Scene* scene);
  /// Old lines show again while the player is `typing`.
  void draw(Painter& paint, bool typing) const;

 private:
  struct Line {
    std::string speaker;  ///< Empty for a notice.
    Colour colour;
    std::string text;
    double added_at = 0;
  };

  double now_ = 0;
  std::deque<Line> lines_;
};

}  // namespace rb::app
