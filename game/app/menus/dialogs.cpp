// The small pages: a notice, and asking for a password.
#include <functional>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/app/menus/menus.h"
#include "game/app/play/match_screen.h"
#include "game/app/ui/widgets.h"

namespace rb::app {
namespace {

class NoticeMenu final : public Menu {
 public:
  NoticeMenu(std::string heading, std::string text)
      : heading_(std::move(heading)), text_(std::move(text)) {}

  std::string_view name() const override { return "notice"; }
  void show(Context& context) override {
    Ui& ui = context.ui;
    const auto lines = float(ui.paint().wrap(text_, type::body, 564).size());
    Box area = panel(ui, heading_, {620, 160 + lines * line_height(type::body)});
    Box strip = cut_bottom(area, 40, 8);
    ui.paint().paragraph(area, text_);
    context.requests.back =
        push_button(ui, cut_right(strip, 140), "OK", Emphasis::primary) || ui.backed();
  }

 private:
  std::string heading_;
  std::string text_;
};

class PasswordMenu final : public Menu {
 public:
  explicit PasswordMenu(std::string server) : server_(std::move(server)) {}

  std::string_view name() const override { return "password"; }
  void show(Context& context) override {
    Ui& ui = context.ui;
    Box area = panel(ui, "Password needed", {560, 240});
    ui.paint().text(left_of(cut_top(area, 24, 8)), server_,
                    {type::body, ink::dim, Align::left, area.size().x});
    const bool entered = text_field(ui, next_row(area), "Password", password_,
                                    {.max_bytes = 200, .secret = true}) == Typing::entered;
    Box rest;
    context.requests.back = footer(ui, area, rest);
    if (push_button(ui, cut_right(rest, 160), "Join") || entered) join(context, server_, password_);
  }

 private:
  std::string server_;
  std::string password_;
};

}  // namespace

std::unique_ptr<Menu> notice_menu(std::string heading, std::string text) {
  return std::make_unique<NoticeMenu>(std::move(heading), std::move(text));
}

std::unique_ptr<Menu> password_menu(std::string server) {
  return std::make_unique<PasswordMenu>(std::move(server));
}

void start(Context& context, const std::function<std::unique_ptr<Screen>()>& make) {
  try {
    context.requests.start = make();
  } catch (const Error& error) {
    context.ui.play(view::Sound::menu_refuse);
    context.requests.open = notice_menu("That did not work", error.what());
  }
}

void join(Context& context, const std::string& server, const std::string& password) {
  start(context, [&] {
    return std::make_unique<MatchScreen>(context,
                                         JoinRequest{std::string(trimmed(server)), password});
  });
}

}  // namespace rb::app
