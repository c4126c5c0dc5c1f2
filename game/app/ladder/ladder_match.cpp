#include "game/app/ladder/ladder_match.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "game/app/menus/menus.h"
#include "game/app/play/match_screen.h"
#include "game/world/race.h"

namespace rb::app {
namespace {

/// How long the match's own results stand before the ladder's page follows.
constexpr float results_seconds = 4.5F;
/// A key that was pressed in the heat of the last frag must not skip them.
constexpr float unskippable_seconds = 1.5F;

class LadderMatch final : public Challenge {
 public:
  explicit LadderMatch(int index) : index_(index) {}

  void update(Context& context, const Scene& scene, Seat seat) override {
    if (result_ && !context.in_menu) age_ += context.seconds;
    if (result_ || !is_finished(scene.state.phase)) return;
    result_ = result_of(scene, seat);
    if (result_->won) context.profile.record({.rungs_won = {context.ladder[index_].id}});
  }

  void draw(Context& context, const Scene& scene, const RaceRecords& /*records*/) override {
    if (!result_) {
      if (scene.state.phase == Phase::countdown)
        draw_intro(context.ui.paint(), context.ladder[index_]);
      return;
    }
    const bool skipped =
        age_ > unskippable_seconds && (context.ui.take(MenuCommand::accept) || context.ui.backed());
    if (!skipped && age_ < results_seconds) return;
    context.requests.leave = true;
    context.requests.open = ladder_menu(context, index_, result_);
  }

  void start_again(Context& context) override { play_rung(context, index_); }
  std::unique_ptr<Menu> home_page(Context& context) const override {
    return ladder_menu(context, index_, result_);
  }

 private:
  /// It goes under the countdown.
  void draw_intro(Painter& paint, const progress::Rung& rung) const {
    constexpr float width = 560;
    const auto lines = float(paint.wrap(rung.intro, type::small, width).size());
    const Vec2 size{width + 32, 40 + lines * line_height(type::small)};
    const Box box = box_at(
        {paint.canvas().centre().x - size.x / 2, paint.canvas().size().y * 0.27F + 114}, size);
    paint.fill(box, ink::glass, 8);
    Box area = inset(box, 16, 6);
    paint.text(left_of(cut_top(area, 24)), fmt::format("{}. {}", index_ + 1, rung.title),
               {type::label, ink::gold});
    paint.paragraph(area, rung.intro, {type::small});
  }

  int index_;
  float age_ = 0;  ///< Of the results, in seconds.
  std::optional<RungResult> result_;
};

}  // namespace

MatchSetup setup_of(const progress::Rung& rung) {
  return {.map = rung.map,
          .mode = rung.mode,
          .instagib = rung.instagib,
          .score_limit = rung.score_limit,
          .minutes = rung.minutes,
          .outbreak = rung.outbreak,
          .lineup = rung.bots};
}

RungResult result_of(const Scene& scene, Seat seat) {
  const WorldState& state = scene.state;
  const Player* self = state.player(seat);
  RungResult result{progress::has_won(state, seat)};
  if (self == nullptr) return result;
  if (has_walkers(scene.rules.mode)) {
    result.score = fmt::format("{} saved, {} needed", state.outbreak.rescued, state.outbreak.quota);
    return result;
  }
  if (has_teams(scene.rules.mode)) {
    const int own = team_index(self->team);
    result.score = fmt::format("{} to {}", state.team_scores[own], state.team_scores[1 - own]);
    return result;
  }
  std::vector<Seat> others = ranking(state);
  std::erase(others, seat);
  if (others.empty()) return result;
  const auto figure = [&](Seat whose) {
    const Racer* racer = state.racer(whose);
    if (racer == nullptr) return std::to_string(state.players[whose].score.points);
    return racer->best_ticks > 0 ? race_time_text(racer->best_ticks) : "no time";
  };
  result.score = fmt::format("{} to {}", figure(seat), figure(others.front()));
  return result;
}

void play_rung(Context& context, int index) {
  start(context, [&] {
    return std::make_unique<MatchScreen>(context, setup_of(context.ladder[index]),
                                         std::make_unique<LadderMatch>(index));
  });
}

}  // namespace rb::app
