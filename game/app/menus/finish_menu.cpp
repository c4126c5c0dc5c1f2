#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/app/hud/medal.h"
#include "game/app/menus/menus.h"
#include "game/app/play/challenge.h"
#include "game/app/race/medal_times.h"
#include "game/app/race/time_trial.h"
#include "game/app/ui/widgets.h"
#include "game/world/race.h"

namespace rb::app {
namespace {

/// A jump that was meant for the course must not press a button here.
constexpr float deaf_seconds = 0.35F;

class FinishMenu final : public Menu {
 public:
  FinishMenu(Finish finish, Challenge& trial) : finish_(std::move(finish)), trial_(trial) {
    const std::vector<std::string> races = stock_races();
    const auto found = std::ranges::find(races, finish_.map);
    if (found == races.end()) return;
    number_ = int(found - races.begin()) + 1;
    if (found + 1 != races.end()) next_ = found[1];
  }

  std::string_view name() const override { return "finish"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    if (ui.age() < deaf_seconds) ui.mute();
    const bool training = number_ >= 1 && number_ <= training_races;
    const std::string heading = !training ? "Finished"
                                : number_ == training_races
                                    ? "Training complete"
                                    : fmt::format("Lesson {} of {} done", number_, training_races);
    Box area = panel(ui, heading, {680, 360});
    Box buttons = cut_bottom(area, 40, 10);
    ui.paint().text(
        cut_bottom(area, 22, 8).centre(),
        fmt::format("{} restarts at once, here or during a run", context.label(Action::restart)),
        {type::small, ink::dim, Align::centre});
    if (finish_.bot_ticks)
      draw_medal_times(ui.paint(), cut_right(area, 220, 20), *finish_.bot_ticks, finish_.ticks);
    show_time(ui.paint(), area);

    if (push_button(ui, cut_left(buttons, 160, 14), "Courses")) {
      context.requests.leave = true;
      context.requests.open = trial_.home_page(context);
    }
    if (number_ == training_races) {
      if (push_button(ui, cut_right(buttons, 240, 14), "On to the ladder", Emphasis::primary)) {
        context.requests.leave = true;
        context.requests.open = ladder_menu(context);
      }
    } else if (!next_.empty() && push_button(ui, cut_right(buttons, 240, 14),
                                             training ? "Next lesson" : "Next course",
                                             training ? Emphasis::primary : Emphasis::plain)) {
      play_course(context, next_);
    }
    const bool again = push_button(ui, cut_right(buttons, 180), "Retry",
                                   training ? Emphasis::plain : Emphasis::primary);
    if (again || ui.backed() || context.pressed(Action::restart)) trial_.start_again(context);
  }

 private:
  void show_time(Painter& paint, Box area) const {
    const Medal medal =
        finish_.bot_ticks ? medal_for(finish_.ticks, *finish_.bot_ticks) : Medal::none;
    if (medal != Medal::none) draw_medal(paint, cut_left(area, 110, 12).centre(), 44, medal);
    cut_top(area, 22);
    paint.text(left_of(cut_top(area, 28)), finish_.title,
               {type::strong, ink::dim, Align::left, area.size().x});
    paint.text(left_of(cut_top(area, 56)), race_time_text(finish_.ticks), {type::title});
    const int gap = finish_.ticks - finish_.best_before;
    const std::string verdict = finish_.best_before == 0 ? "Your first time here"
                                : gap < 0                ? "A new best, by " + race_time_text(-gap)
                                : gap == 0               ? "Level with your best"
                                           : race_time_text(gap) + " behind your best";
    paint.text(left_of(cut_top(area, 28)), verdict,
               {type::strong, finish_.best_before == 0 || gap < 0 ? ink::good : ink::dim});
  }

  Finish finish_;
  Challenge& trial_;
  int number_ = 0;  ///< Among the stock courses, from 1; 0 for the player's own.
  std::string next_;
};

}  // namespace

std::unique_ptr<Menu> finish_menu(Finish finish, Challenge& trial) {
  return std::make_unique<FinishMenu>(std::move(finish), trial);
}

}  // namespace rb::app
