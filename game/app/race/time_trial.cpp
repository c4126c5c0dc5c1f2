#include "game/app/race/time_trial.h"

#include <utility>

#include "game/app/menus/menus.h"
#include "game/app/play/match_screen.h"

namespace rb::app {
namespace {

/// The player has this long to enjoy a finish, or to restart, before its page opens.
constexpr float finish_seconds = 1.6F;

class TimeTrial final : public Challenge {
 public:
  explicit TimeTrial(std::string map) : map_(std::move(map)) {}

  void update(Context& context, const Scene& scene, Seat seat) override {
    const Racer* racer = scene.state.racer(seat);
    if (racer == nullptr) return;
    if (racer->stage == RunStage::ready) restarting_ = false;
    if (racer->stage != RunStage::finished) {
      finished_for_ = 0;
      page_shown_ = false;
    } else if (!context.in_menu) {
      finished_for_ += context.seconds;
      ticks_ = racer->last_ticks;
    }
  }

  void draw(Context& context, const Scene& scene, const RaceRecords& records) override {
    if (finished_for_ < finish_seconds || restarting_ || std::exchange(page_shown_, true)) return;
    const int best_before = records.best_splits.empty() ? 0 : records.best_splits.back();
    context.requests.open = finish_menu(
        {map_, scene.terrain->map().title, ticks_, best_before, records.bot_ticks}, *this);
  }

  Buttons buttons() const override { return restarting_ ? button::restart : 0; }
  void start_again(Context& context) override {
    restarting_ = true;
    context.requests.resume = true;
  }
  std::unique_ptr<Menu> home_page(Context& context) const override {
    return course_menu(context, map_);
  }

 private:
  std::string map_;
  int ticks_ = 0;
  float finished_for_ = 0;
  bool page_shown_ = false;
  bool restarting_ = false;
};

}  // namespace

std::unique_ptr<Screen> time_trial(const Context& context, const std::string& map) {
  const MatchSetup setup{.map = map, .mode = Mode::race, .bots = 0, .endless = true};
  return std::make_unique<MatchScreen>(context, setup, std::make_unique<TimeTrial>(map));
}

void play_course(Context& context, const std::string& map) {
  start(context, [&] { return time_trial(context, map); });
}

}  // namespace rb::app
