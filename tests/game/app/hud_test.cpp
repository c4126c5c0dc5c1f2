// What the HUD and the chat box draw. tests/game/view/reference_picture.h says how to renew
// pictures.
#include "game/app/hud/hud.h"

#include <set>

#include "engine/platform/gui.h"
#include "game/app/hud/chat_log.h"
#include "game/app/play/chat_input.h"
#include "game/app/ui/ui.h"
#include "tests/game/view/fixed_scenes.h"
#include "tests/game/view/reference_picture.h"

namespace rb::app {
namespace {

/// Makes every letter a plain block of one size, so that a picture shows the place, colour and
/// length of its text, and does not depend on the fonts or on how they are rasterised.
void replace_letters_with_blocks() {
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

TEST_F(HudPicture, ShowsGaugesNamesFragsAndChatAndThenTheScoreboard) {
  Scene scene = test::fight_scene();
  scene.rules.score_limit = 20;
  Player& viewer = scene.state.players[0];
  viewer.vitals.health = 25;
  viewer.vitals.armor = 50;
  viewer.score.points = 7;
  viewer.loadout.owned = 0b10011;
  viewer.loadout.magazine = {12, 4, 0, 0, 2};
  scene.events = {{.kind = EventKind::died, .actor = 0, .target = 2, .weapon = Weapon::railgun},
                  {.kind = EventKind::died, .target = 1, .cause = Cause::lava},
                  {.kind = EventKind::died, .target = 3, .cause = Cause::forfeit},
                  {.kind = EventKind::hurt, .actor = 1, .target = 0}};
  KillFeed kill_feed;
  kill_feed.update(scene, 0);
  scene.events.clear();
  kill_feed.update(scene, 0.3F);
  ChatLog chat;
  chat.add({protocol::ChatLine::Kind::all, 1, Team::none, "Bo", "nice shot"}, scene.state);
  chat.advance(1);

  draw([&] {
    draw_hud({ui.paint(), icons}, scene, camera, kill_feed, {.crosshair = Vec2{620, 280}});
    chat.draw(ui.paint(), false);
  });
  EXPECT_TRUE(test::matches_reference(window, "hud"));
  draw([&] { draw_hud({ui.paint(), icons}, scene, camera, {}, {.scoreboard = true}); });
  EXPECT_TRUE(test::matches_reference(window, "scoreboard"));
}

TEST_F(HudPicture, NoFrameOfTheChatBoxGivesAPasswordAway) {
  blocks = false;
  const auto frames_after_typing = [&](const char* line) {
    std::string text;
    const auto chat_box = [&] { ui.type("chat", box_at({50, 50}, {400, 32}), text); };
    draw([] {});
    draw([] {});
    ui.start_typing("chat", {"Chat", "", 100, holds_password});
    for (int frame = 0; frame < 4; ++frame) draw(chat_box);
    SDL_Event event{.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, line, sizeof event.text.text);
    gui.handle(event);
    std::vector<platform::Image> frames;
    for (int frame = 0; frame < 2; ++frame) {
      draw(chat_box);
      frames.push_back(test::read_pixels(window));
    }
    EXPECT_EQ(text, line);
    return frames;
  };
  EXPECT_TRUE(frames_after_typing("/Login secret") == frames_after_typing("/Login hunter"));
  EXPECT_FALSE(frames_after_typing("hello secret") == frames_after_typing("hello hunter"));
}

TEST(DeathText, EveryCauseHasItsOwn) {
  std::set<std::string_view> texts;
  for (int cause = 0; cause <= int(Cause::forfeit); ++cause)
    EXPECT_TRUE(texts.insert(own_death_text(Cause(cause))).second) << cause;
  EXPECT_EQ(own_death_text(Cause::forfeit), "You left the fight");
}

}  // namespace
}  // namespace rb::app
