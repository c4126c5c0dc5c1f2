// The bridge between Dear ImGui and SDL: events in, triangles out. ImGui works in pixels.
#pragma once

#include <imgui.h>

#include <deque>
#include <string>

#include "engine/platform/fonts.h"
#include "engine/platform/window.h"

union SDL_Event;
struct SDL_Texture;

namespace rb::platform {

/// Owns the ImGui context. A frame is: `handle` each event, `begin_frame`, ImGui calls, `render`.
class Gui {
 public:
  explicit Gui(Window& window);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  void handle(const SDL_Event& event);
  /// `scale` is that of the fonts: at 1 they suit a picture 720 pixels tall.
  void begin_frame(float seconds, float scale = 1);
  /// Draws over whatever the renderer holds.
  void render();

  Fonts& fonts() { return fonts_; }

 private:
  struct Change {
    enum class Kind { pointer, button, wheel, key, text, focus_lost } kind;
    Vec2 amount;
    int code = 0;
    bool down = false;
    int modifiers = 0;
    std::string text;
  };

  void apply_changes();
  void rebuild_fonts(float scale);

  Window& window_;
  Fonts fonts_;
  ImGuiContext* context_;
  SDL_Texture* atlas_ = nullptr;
  float font_scale_ = 0;
  float since_rebuild_ = 0;
  std::deque<Change> changes_;
  std::string clipboard_;
};

/// For ImGui::Image and ImDrawList::AddImage.
ImTextureID texture_id(SDL_Texture* texture);

}  // namespace rb::platform
