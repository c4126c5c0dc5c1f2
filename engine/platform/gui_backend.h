// Feeds SDL's events to ImGui's own SDL backend, and hides how its versions differ.
#pragma once

#include <SDL_events.h>

#include <deque>
#include <optional>
#include <string>

#include "engine/platform/window.h"

namespace rb::platform {

/// An ImGui context must exist for as long as this does.
class GuiBackend {
 public:
  explicit GuiBackend(Window& window);
  GuiBackend(const GuiBackend&) = delete;
  GuiBackend& operator=(const GuiBackend&) = delete;
  ~GuiBackend();

  void queue(const SDL_Event& event);
  /// Passes on the events that one frame can take. While `editing`, keys wait until a text field
  /// has the focus.
  void begin_frame(bool editing);
  /// The top left of the caret of the focused text field, in pixels, once that has been drawn.
  static std::optional<Vec2> caret_position();

 private:
  void deliver_events(bool editing);

  Window& window_;
  std::deque<SDL_Event> events_;
  Vec2 pointer_{-1, -1};  ///< In pixels, as of the last event delivered.
  std::string clipboard_;
};

/// Makes a key's scancode and keycode name the same letter, because ImGui's shortcuts go by one or
/// the other, depending on its version. The letter is the one printed on the key or, under a layout
/// with no Latin letters such as Russian, the one that a US keyboard has in that place.
SDL_Keysym shortcut_key(SDL_Keysym key);

}  // namespace rb::platform
