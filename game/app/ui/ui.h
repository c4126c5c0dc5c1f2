// The base of every widget: one focus that the mouse, keys and gamepad all move, and text entry.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "game/app/ui/menu_input.h"
#include "game/app/ui/painter.h"
#include "game/view/sound_player.h"

namespace rb::platform {
class Gui;
}

namespace rb::app {

struct ItemOptions {
  bool sideways = false;    ///< Left and right change its value instead of moving the focus.
  bool mouse_only = false;  ///< It never takes the focus.
  bool preferred = false;   ///< It has the focus when its page opens.
};

struct Item {
  bool focused = false;
  bool activated = false;  ///< By a click, Enter or A.
  bool clicked = false;
  bool pointed = false;  ///< It has the focus because the mouse went over it.
  bool dragged = false;  ///< The mouse went down on it and is still down.
  int step = 0;          ///< -1 or 1, for a sideways item.
  float glow = 0;        ///< Follows the focus smoothly, from 0 to 1.
};

/// Whether the item should become the chosen one of its list. The mouse crosses other rows on its
/// way to a button, so it chooses only by a click.
constexpr bool picks(const Item& item) { return item.clicked || (item.focused && !item.pointed); }

/// A text being entered: in place with a keyboard, or on a keyboard drawn for a pad.
struct Entry {
  std::string title;
  std::string text;
  std::size_t max_bytes = 0;
  /// Given the text so far, says whether to draw it as asterisks. Empty for never.
  std::function<bool(std::string_view)> is_secret;

  bool secret() const { return is_secret && is_secret(text); }
};

enum class Typing { idle, busy, entered, left, cancelled };

class Ui {
 public:
  Ui(platform::Gui& gui, const platform::Devices& devices, view::SoundPlayer& sound_player);

  /// Inside an ImGui frame. Each `page` remembers its own focus. Of the gamepads, only those of
  /// `player` work it.
  void begin_frame(std::string_view page, Vec2 window, float scale, float seconds,
                   int player = platform::any_player);
  void end_frame();
  /// The next time that the page is shown, it starts afresh.
  void forget(std::string_view page);

  Painter& paint() { return paint_; }
  /// Seconds for which this page has been up.
  float age() const { return age_; }
  bool pad() const { return devices_.pad_in_use(); }
  Vec2 pointer() const;
  void play(view::Sound sound) { sound_player_.play(sound); }

  /// `id` is unique in the page. ImGui handles the mouse.
  Item item(std::string_view id, Box box, ItemOptions options = {});
  const std::string& focus() const { return focus_; }
  void set_focus(std::string_view id);
  /// Whether this frame's command is `command`, which nothing else then sees.
  bool take(MenuCommand command);
  /// Which of the players at this machine gave the last command.
  int commanding_player() const { return menu_input_.player(); }
  /// Whether the player asked to go back.
  bool backed();
  /// Drops the commands of this frame, for a screen that reads the devices itself.
  void mute();

  /// Returns where the content starts; it may run on below. `end_scroll` takes where it ended.
  Box begin_scroll(const char* id, Box box);
  void end_scroll(float bottom);

  void start_typing(std::string_view id, Entry entry);
  /// Call every frame for the item that may be typed in. Unless it is idle or cancelled, `text` is
  /// then what has been typed.
  Typing type(std::string_view id, Box box, std::string& text);
  /// Whether keys are going into a text.
  bool typing() const { return edit_ && !edit_->drawn_keyboard; }
  /// The entry for which a keyboard should be drawn instead of the page, or null.
  Entry* keyboard_entry();
  void close_keyboard(bool entered);

 private:
  /// An item that the focus can move to in this frame.
  struct Focusable {
    std::string id;
    Box box;
    int group = 0;  ///< Which scrolling area it is in; 0 for none.
    bool visible = true;
    bool preferred = false;
  };
  struct Edit {
    std::string id;
    Entry entry;
    bool drawn_keyboard = false;
    Typing outcome = Typing::busy;
    int frames = 0;
    bool was_active = false;
    bool shown = true;  ///< Whether its item has been drawn in this frame.
  };

  Typing type_in_place(Box box);
  void move_focus(Vec2 toward);
  float glow(std::string_view id, bool lit);

  platform::Gui& gui_;
  Painter paint_;
  const platform::Devices& devices_;
  view::SoundPlayer& sound_player_;
  MenuInput menu_input_;
  MenuCommand command_ = MenuCommand::none;
  float seconds_ = 0;
  float age_ = 0;
  std::string page_;
  std::string focus_;
  bool reveal_focus_ = false;
  bool focus_by_mouse_ = false;
  std::map<std::string, std::string, std::less<>> last_focus_;
  std::map<std::string, float, std::less<>> glows_;
  std::vector<Focusable> focusables_;
  std::optional<Box> scroll_;
  int groups_ = 0;
  std::optional<Edit> edit_;
};

}  // namespace rb::app
