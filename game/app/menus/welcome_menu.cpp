#include "game/app/menus/menus.h"
#include "game/app/race/time_trial.h"
#include "game/app/ui/widgets.h"

namespace rb::app {
namespace {

class WelcomeMenu final : public Menu {
 public:
  std::string_view name() const override { return "welcome"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    Box area = panel(ui, "Welcome to Ropeburn", {680, 270});
    Box buttons = cut_bottom(area, 40, 12);
    context.hud().icon(view::Art::logo, cut_left(area, 130, 20));
    ui.paint().paragraph(area,
                         "Fights are won on the rope. Three short, safe courses teach you to run "
                         "and wall jump, to swing and let go, and to shoot.");
    cut_top(area, 10);
    ui.paint().paragraph(area, "They take a few minutes, and you can find them later under Race.",
                         {type::body, ink::dim});
    const bool skipped = push_button(ui, cut_left(buttons, 150), "Skip") || ui.backed();
    const bool accepted =
        push_button(ui, cut_right(buttons, 260), "Start training", Emphasis::primary);
    if (!skipped && !accepted) return;
    context.profile.record({.training_offered = true});
    context.requests.back = true;
    const std::vector<std::string> lessons = stock_races();
    if (accepted && !lessons.empty()) play_course(context, lessons.front());
  }
};

}  // namespace

std::unique_ptr<Menu> welcome_menu() { return std::make_unique<WelcomeMenu>(); }

}  // namespace rb::app
