// The small pages: a notice, a question, and asking for a password.
#include <functional>
#include <utility>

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

class QuestionMenu final : public Menu {
 public:
  QuestionMenu(std::string heading, std::string text, std::string verb,
               std::function<void(Context&)> confirmed)
      : heading_(std::move(heading)),
        text_(std::move(text)),
        verb_(std::move(verb)),
        confirmed_(std::move(confirmed)) {}

  std::string_view name() const override { return "question"; }
  void show(Context& context) override {
    Ui& ui = context.ui;
    const auto lines = float(ui.paint().wrap(text_, type::body, 504).size());
    Box area = panel(ui, heading_, {560, 160 + lines * line_height(type::body)});
    Box rest;
    context.requests.back = footer(ui, area, rest);
    ui.paint().paragraph(area, text_);
    if (push_button(ui, cut_right(rest, 220), verb_)) confirmed_(context);
  }

 private:
  std::string heading_;
  std::string text_;
  std::string verb_;
  std::function<void(Context&)> confirmed_;
};

class PasswordMenu final : public Menu {
 public:
  explicit PasswordMenu(JoinRequest request)
      : request_(std::move(request)), refused_(!std::exchange(request_.password, "").empty()) {}

  std::string_view name() const override { return "password"; }
  void show(Context& context) override {
    Ui& ui = context.ui;
    Box area = panel(ui, "Password needed", {560, 264});
    ui.paint().text(left_of(cut_top(area, 24, 8)), request_.server,
                    {type::body, ink::dim, Align::left, area.size().x});
    const Field field{.max_bytes = 200, .secret = true, .begin = !std::exchange(shown_, true)};
    const bool entered =
        text_field(ui, next_row(area), "Password", request_.password, field) == Typing::entered;
    if (refused_)
      ui.paint().text(left_of(cut_top(area, 24)), "That password is wrong.",
                      {type::body, ink::bad});
    Box rest;
    context.requests.back = footer(ui, area, rest);
    if (push_button(ui, cut_right(rest, 160), "Join") || entered) join(context, request_);
  }

 private:
  JoinRequest request_;
  bool refused_;
  bool shown_ = false;
};

}  // namespace

std::unique_ptr<Menu> notice_menu(std::string heading, std::string text) {
  return std::make_unique<NoticeMenu>(std::move(heading), std::move(text));
}

std::unique_ptr<Menu> password_menu(JoinRequest request) {
  return std::make_unique<PasswordMenu>(std::move(request));
}

std::unique_ptr<Menu> question_menu(std::string heading, std::string text, std::string verb,
                                    std::function<void(Context&)> confirmed) {
  return std::make_unique<QuestionMenu>(std::move(heading), std::move(text), std::move(verb),
                                        std::move(confirmed));
}

void start(Context& context, const std::function<std::unique_ptr<Screen>()>& make) {
  try {
    context.requests.start = make();
  } catch (const Error& error) {
    context.ui.play(view::Sound::menu_refuse);
    context.requests.open = notice_menu("That did not work", error.what());
  }
}

void join(Context& context, JoinRequest request) {
  request.server = std::string(trimmed(request.server));
  request.exit_on_failure = false;
  start(context, [&] { return std::make_unique<MatchScreen>(context, request); });
}

}  // namespace rb::app
