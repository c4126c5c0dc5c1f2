// Dear ImGui in an SDL window: its context, its fonts, text input and drawing. It works in pixels.
#pragma once

#include <imgui.h>

#include <optional>
#include <string>

#include "engine/platform/fonts.h"
#include "engine/platform/gui_backend.h"
#include "engine/platform/window.h"

union SDL_Event;
struct SDL_Texture;

namespace rb::platform {

/// A frame is: `handle` each event, `begin_frame`, ImGui calls, `render`.
///
/// SDL's text input is on only while a text field is being edited, because an input method
/// swallows the keys that it sees.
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

  /// Says that a field is being edited in this frame, even if ImGui has not yet given it the
  /// focus. That takes a few frames, and what is typed meanwhile is kept for the field.
  void expect_text(bool secret);
  /// Where the input method is told that the caret is, in pixels. Empty when no field is edited.
  const std::optional<Box>& caret() const { return caret_; }

  Fonts& fonts() { return fonts_; }

 private:
  struct Context {
    Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();
  };

  void rebuild_fonts(float scale);
  void draw_composition(const Box& caret_box);
  void update_text_input(const std::optional<Box>& caret_box);

  Window& window_;
  Fonts fonts_;
  Context context_;
  GuiBackend backend_;
  SDL_Texture* atlas_ = nullptr;
  float font_scale_ = 0;
  float since_rebuild_ = 0;

  bool text_expected_ = false;
  bool text_secret_ = false;
  std::optional<Box> caret_;
  /// What an input method is putting together and has not yet committed, such as half a syllable.
  std::string composition_;
};

/// For ImGui::Image and ImDrawList::AddImage.
ImTextureID texture_id(SDL_Texture* texture);

}  // namespace rb::platform
