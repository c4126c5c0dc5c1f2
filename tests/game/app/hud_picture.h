// A fixture that draws the HUD over plain grey. tests/game/view/reference_picture.h says how to
// renew pictures.
#pragma once

#include <functional>

#include "engine/platform/gui.h"
#include "game/app/hud/hud.h"
#include "game/app/ui/ui.h"
#include "tests/game/view/fixed_scenes.h"
#include "tests/game/view/reference_picture.h"

namespace rb::app {

/// Makes every letter a plain block of one size, so that a picture shows the place, colour and
/// length of its text, and does not depend on the fonts or on how they are rasterised.
inline void replace_letters_with_blocks() {
  const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  for (ImFont* font : atlas.Fonts) {
    for (ImFontGlyph& glyph : font->Glyphs) {
      glyph.AdvanceX = std::round(font->FontSize / 2);
      glyph.X0 = 0;
      glyph.X1 = glyph.AdvanceX - 1;
      glyph.Y0 = std::round(font->FontSize / 4);
      glyph.Y1 = glyph.Y0 + glyph.AdvanceX;
      glyph.U0 = glyph.U1 = atlas.TexUvWhitePixel.x;
      glyph.V0 = glyph.V1 = atlas.TexUvWhitePixel.y;
    }
    font->BuildLookupTable();
  }
}

class HudPicture : public testing::Test {
 protected:
  /// Draws one frame over plain grey.
  void draw(const std::function<void()>& content) {
    const float scale = layout_scale(window.size(), 100);
    window.clear();
    gui.begin_frame(0.01F, scale);
    if (blocks) replace_letters_with_blocks();
    ui.begin_frame("test", window.size(), scale, 0.01F);
    ui.paint().fill(ui.paint().canvas(), rgb(0x607080));
    content();
    ui.end_frame();
    gui.render();
  }

  /// Draws the HUD `seconds` after the scene's events.
  void draw_after_events(Scene scene, float seconds, const HudOptions& options = {}) {
    HudNotices hud_notices;
    hud_notices.update(scene, 0);
    scene.events.clear();
    hud_notices.update(scene, seconds);
    draw([&] { draw_hud({ui.paint(), icons}, scene, camera, hud_notices, options); });
  }

  bool blocks = true;
  Path assets = test::source_folder() / "assets";
  view::Artwork artwork{assets};
  view::Themes themes{assets};
  platform::Window window = test::offscreen_window(960, 540);
  platform::Devices devices{window};
  platform::Gui gui{window};
  view::SoundPlayer sound_player{assets};
  view::Icons icons{window.renderer(), artwork, themes};
  Ui ui{gui, devices, sound_player};
  view::Camera camera{.screen = {{}, window.size()}};
};

}  // namespace rb::app
