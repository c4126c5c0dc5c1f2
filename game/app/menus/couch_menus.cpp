// The pages of couch play: a player's name, look and team, and the wait for an unplugged gamepad.
#include <fmt/format.h>

#include "engine/core/text.h"
#include "game/app/menus/look_rows.h"
#include "game/app/menus/menus.h"
#include "game/app/ui/widgets.h"

namespace rb::app {
namespace {

class PlayerMenu final : public Menu {
 public:
  explicit PlayerMenu(int player) : player_(player) {}

  std::string_view name() const override { return "player"; }
  int player() const override { return player_; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    CouchMember* member = context.couch.member(player_);
    if (member == nullptr || member->unplugged) {
      context.requests.back = true;
      return;
    }
    Identity& identity = context.settings.identity(player_);
    Box area = panel(ui, fmt::format("Player {}", player_ + 1), {860, 490});
    Box buttons = cut_bottom(area, 40, 12);
    // It comes first, so that it has the focus and a second press of A is enough to play.
    const bool done = push_button(ui, cut_right(buttons, 210), "Ready", Emphasis::primary);
    const Box preview = cut_right(area, 210, 24);
    draw_look_preview(context.hud(), preview, identity, ui.age());
    ui.paint().outline(preview, player_mark(player_), 10, 2);
    text_field(ui, next_row(area), "Name", identity.name, {max_name_bytes});
    if (!ui.typing() && trimmed(identity.name).empty())
      identity.name = Settings{}.identity(player_).name;
    look_rows(ui, area, identity);
    choice_of(ui, next_row(area), "Team", member->team, {"Either", "Red", "Blue"});

    const bool backed = ui.take(MenuCommand::back);
    if (push_button(ui, cut_left(buttons, 180), member->ready ? "Stop playing" : "Cancel") ||
        (backed && !member->ready)) {
      context.couch.remove(player_);
      context.requests.back = true;
    } else if (done || backed || ui.take(MenuCommand::menu)) {
      member->ready = true;
      context.requests.back = true;
    }
  }

 private:
  int player_;
};

class UnpluggedMenu final : public Menu {
 public:
  std::string_view name() const override { return "unplugged"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    const std::optional<int> player = context.couch.unplugged_player();
    if (!player) {
      context.requests.back = true;
      return;
    }
    Box area = panel(ui, "Paused", {600, 230});
    Box buttons = cut_bottom(area, 40, 8);
    ui.paint().paragraph(area, unplugged_notice(context, *player));
    // The others are still pressing buttons when it opens, which must not remove their friend.
    if (ui.age() < 1) ui.mute();
    if (*player > 0 && push_button(ui, cut_right(buttons, 280), "Go on without them"))
      context.couch.remove(*player);
  }
};

}  // namespace

std::string unplugged_notice(const Context& context, int player) {
  return fmt::format("{}'s gamepad is unplugged. Plug it in again, or {}.",
                     context.settings.identity(player).name,
                     player == 0 ? "press any key" : "press Start on a spare one");
}

std::unique_ptr<Menu> player_menu(int player) { return std::make_unique<PlayerMenu>(player); }

std::unique_ptr<Menu> unplugged_menu() { return std::make_unique<UnpluggedMenu>(); }

}  // namespace rb::app
