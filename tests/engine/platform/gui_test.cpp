#include "engine/platform/gui.h"

#include <gtest/gtest.h>

#include <array>

#include "tests/engine/platform/offscreen.h"

// fontconfig keeps a little of its configuration for good.
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig"; }

namespace rb::platform {
namespace {

/// A window with one text field, and a button below it.
class TextField : public testing::Test {
 protected:
  static constexpr Box field{{100, 100}, {400, 130}};
  static constexpr Box button{{100, 200}, {200, 240}};

  void SetUp() override { run_frames(2); }

  void run_frames(int count = 30) {
    for (int frame = 0; frame < count; ++frame) {
      gui.begin_frame(0.005F);
      ImGui::SetNextWindowPos({0, 0});
      ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
      ImGui::Begin("test", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground);
      ImGui::SetCursorScreenPos({button.min.x, button.min.y});
      clicks += int(ImGui::InvisibleButton("button", {button.size().x, button.size().y}));
      if (editing) {
        ImGui::SetCursorScreenPos({field.min.x, field.min.y});
        ImGui::SetNextItemWidth(field.size().x);
        if (frames_edited++ == 0) ImGui::SetKeyboardFocusHere();
        editing = !ImGui::InputText("##field", buffer.data(), buffer.size(),
                                    ImGuiInputTextFlags_EnterReturnsTrue);
      }
      if (editing) gui.expect_text(secret);
      ImGui::End();
      if (frame == count - 1) window.clear();
      gui.render();
    }
  }
  void start_editing() {
    editing = true;
    run_frames(5);
  }
  void type(const char* letters) {
    SDL_Event event{.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, letters, sizeof event.text.text);
    gui.handle(event);
  }
  void compose(const char* letters) {
    SDL_Event event{.type = SDL_TEXTEDITING};
    SDL_strlcpy(event.edit.text, letters, sizeof event.edit.text);
    gui.handle(event);
  }
  /// The key goes down and comes up within one frame.
  void tap(SDL_Scancode place, SDL_Keycode letter, Uint16 modifiers = KMOD_NONE) {
    const SDL_Keysym keysym{.scancode = place, .sym = letter, .mod = modifiers};
    gui.handle({.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
    gui.handle({.key = {.type = SDL_KEYUP, .keysym = keysym}});
  }
  std::string text() const { return buffer.data(); }
  /// The pixels of the field that lie well to the right of the caret.
  std::vector<Pixel> pixels_after_caret() const {
    const Image image = test::read_pixels(window);
    std::vector<Pixel> pixels;
    for (int y = int(field.min.y); y < int(field.max.y); ++y) {
      for (int x = int(gui.caret()->max.x) + 3; x < int(field.max.x); ++x)
        pixels.push_back(image.at(x, y));
    }
    return pixels;
  }

  Window window = test::offscreen_window(480, 270);
  Gui gui{window};
  std::array<char, 64> buffer{};
  bool editing = false;
  bool secret = false;
  int frames_edited = 0;
  int clicks = 0;
};

TEST_F(TextField, TheInputMethodGetsKeysOnlyWhileItIsEdited) {
  EXPECT_FALSE(SDL_IsTextInputActive());
  editing = true;
  run_frames(1);
  EXPECT_TRUE(SDL_IsTextInputActive());
  tap(SDL_SCANCODE_RETURN, SDLK_RETURN);
  run_frames();
  EXPECT_FALSE(editing);
  EXPECT_FALSE(SDL_IsTextInputActive());
  EXPECT_FALSE(gui.caret());
}

TEST_F(TextField, KeysTypedFasterThanFramesKeepTheirOrderFromTheMomentItOpens) {
  editing = true;
  run_frames(1);
  type("/logg");
  tap(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE);
  type("n");
  tap(SDL_SCANCODE_LEFT, SDLK_LEFT);
  type("i");
  tap(SDL_SCANCODE_RETURN, SDLK_RETURN);
  type("too late");
  run_frames();
  EXPECT_EQ(text(), "/login");
}

TEST_F(TextField, ACompositionIsDrawnAtTheCaretAndEntersTheTextOnlyWhenCommitted) {
  start_editing();
  const Box first_caret = gui.caret().value();
  type("go ");
  run_frames(3);
  EXPECT_TRUE(field.contains(gui.caret()->centre()));
  EXPECT_GT(gui.caret()->min.x, first_caret.min.x + 10);
  const std::vector<Pixel> before = pixels_after_caret();

  compose("nihon");
  run_frames(1);
  const std::vector<Pixel> composing = pixels_after_caret();
  EXPECT_TRUE(composing != before);
  compose("nippon");
  run_frames(1);
  EXPECT_TRUE(pixels_after_caret() != composing);
  compose("");
  run_frames(1);
  EXPECT_TRUE(pixels_after_caret() == before);
  EXPECT_EQ(text(), "go ");

  compose("하");
  type("한");
  run_frames(3);
  EXPECT_EQ(text(), "go 한");
}

TEST_F(TextField, ThePasswordBeingComposedIsNotShown) {
  secret = true;
  start_editing();
  compose("one");
  run_frames(1);
  const std::vector<Pixel> first = pixels_after_caret();
  compose("another");
  run_frames(1);
  EXPECT_TRUE(pixels_after_caret() == first);
}

TEST_F(TextField, CopyAndPasteWorkUnderARussianLayout) {
  start_editing();
  type("да");
  tap(SDL_SCANCODE_A, U'ф', KMOD_LCTRL);
  tap(SDL_SCANCODE_C, U'с', KMOD_LCTRL);
  tap(SDL_SCANCODE_END, SDLK_END);
  tap(SDL_SCANCODE_V, U'м', KMOD_LCTRL);
  run_frames();
  EXPECT_EQ(text(), "дада");
}

TEST_F(TextField, ShortcutsFollowTheLettersOfADvorakLayout) {
  start_editing();
  SDL_SetClipboardText(" two\nlines\n");
  tap(SDL_SCANCODE_V, SDLK_k, KMOD_LCTRL);
  run_frames(5);
  EXPECT_EQ(text(), "");
  tap(SDL_SCANCODE_PERIOD, SDLK_v, KMOD_LCTRL);
  tap(SDL_SCANCODE_Z, SDLK_SEMICOLON, KMOD_LCTRL);
  run_frames();
  EXPECT_EQ(text(), "two lines");
}

TEST_F(TextField, AClickShorterThanAFrameLandsWhereItWasMade) {
  const auto [x, y] = button.centre();
  for (const Uint32 kind : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP})
    gui.handle({.button = {.type = kind, .button = SDL_BUTTON_LEFT, .x = int(x), .y = int(y)}});
  gui.handle({.motion = {.type = SDL_MOUSEMOTION, .x = 5, .y = 5}});
  run_frames(5);
  EXPECT_EQ(clicks, 1);
}

}  // namespace
}  // namespace rb::platform
