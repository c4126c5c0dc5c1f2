// The ring of emotes that shows while a button is held. It knows nothing of devices.
#pragma once

#include <optional>

#include "game/app/hud/hud_context.h"
#include "game/world/emote.h"

namespace rb::app {

class EmoteWheel {
 public:
  /// From the wheel's middle to its icons, in units of layout.
  static constexpr float radius = 110;

  /// Call it once a frame. `direction` is a stick's position, or the mouse's offset since the wheel
  /// opened divided by `radius`. On the frame of the release, it returns the emote that was pointed
  /// at. Pointing at the middle chooses none.
  std::optional<Emote> update(bool held, Vec2 direction);
  /// Closes the wheel without a choice.
  void cancel() { *this = {}; }
  bool is_open() const { return open_; }
  void draw(const HudContext& hud) const;

 private:
  bool open_ = false;
  Vec2 direction_;
};

}  // namespace rb::app
