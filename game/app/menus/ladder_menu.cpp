#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "game/app/ladder/ladder_match.h"
#include "game/app/maps/map_catalog.h"
#include "game/app/maps/map_pictures.h"
#include "game/app/menus/match_rows.h"
#include "game/app/menus/menus.h"
#include "game/app/ui/widgets.h"

namespace rb::app {
namespace {

using progress::LadderBot;
using progress::Rung;

/// The key that skipped the results must not start the next match as well.
constexpr float deaf_after_results = 0.25F;
constexpr std::size_t most_portraits = 6;

/// The list of rungs at the left, and the chosen one's briefing at the right.
class LadderMenu final : public Menu {
 public:
  LadderMenu(Context& context, std::optional<int> played, std::optional<RungResult> result)
      : played_(played.value_or(0)), result_(std::move(result)) {
    context.profile.refresh();
    const int last = int(context.ladder.size()) - 1;
    chosen_ = played ? std::min(played_ + int(result_ && result_->won), last)
                     : next_rung(context.ladder, context.profile.profile().rungs_won);
  }

  std::string_view name() const override { return "ladder"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    if (result_ && ui.age() < deaf_after_results) ui.mute();
    const std::set<std::string>& won = context.profile.profile().rungs_won;
    Box area = panel(ui, "The ladder", {936, 516});
    show_headline(context, {area.max.x, area.min.y - 32});
    Box rest;
    context.requests.back = footer(ui, area, rest);
    Box list = ui.begin_scroll("rungs", cut_left(area, 300, 28));
    for (int index = 0; index < std::ssize(context.ladder); ++index)
      show_row(context, cut_top(list, 28, 3), index);
    ui.end_scroll(list.min.y - 4);
    show_briefing(context, area, context.ladder[chosen_]);

    if (!is_open(context.ladder, won, chosen_)) {
      ui.paint().text(right_of(rest), fmt::format("Win match {} to open this one", chosen_),
                      {type::body, ink::dim, Align::right});
      return;
    }
    const bool after_win = result_ && result_->won && chosen_ == played_ + 1;
    const char* verb = after_win                                  ? "Next match"
                       : won.contains(context.ladder[chosen_].id) ? "Play again"
                       : result_ && chosen_ == played_            ? "Retry"
                                                                  : "Play";
    if (push_button(ui, cut_right(rest, 220, 14), verb, Emphasis::primary))
      play_rung(context, chosen_);
  }

 private:
  /// How the match that was just played went, or else how far up the player is.
  void show_headline(Context& context, Vec2 right) const {
    const int won = count_won(context.ladder, context.profile.profile().rungs_won);
    const int count = int(context.ladder.size());
    std::string text = fmt::format("{} of {} won", won, count);
    Colour colour = ink::dim;
    if (result_) {
      text = fmt::format("You {} {}{}{}", result_->won ? "won" : "did not win",
                         context.ladder[played_].title, result_->score.empty() ? "" : ": ",
                         result_->score);
      colour = result_->won ? ink::good : ink::bad;
    }
    if (won == count && (!result_ || (result_->won && played_ == count - 1))) {
      text = "Champion: you have won every match";
      colour = ink::gold;
    }
    context.ui.paint().text(
        right, text, {colour == ink::dim ? type::body : type::large, colour, Align::right, 640});
  }

  void show_row(Context& context, Box box, int index) {
    Painter& paint = context.ui.paint();
    const Rung& rung = context.ladder[index];
    const std::set<std::string>& won = context.profile.profile().rungs_won;
    const bool open = is_open(context.ladder, won, index);
    const Item item = list_row(context.ui, box, "rung " + rung.id, index == chosen_);
    if (item.activated && !item.clicked && open) play_rung(context, index);
    if (picks(item)) chosen_ = index;
    const Colour colour = open || index == chosen_ ? ink::text : ink::faint;
    paint.text(left_of(box, 32), std::to_string(index + 1), {type::label, colour, Align::right});
    paint.text(left_of(box, 44), rung.title, {type::body, colour, Align::left, box.size().x - 80});
    if (won.contains(rung.id)) paint.star(right_of(box, 20), 9, ink::gold);
    if (!open) draw_lock(paint, right_of(box, 20), ink::faint);
  }

  void show_briefing(Context& context, Box area, const Rung& rung) {
    Painter& paint = context.ui.paint();
    const CatalogMap* listed = catalog_.find(rung.map);
    const CatalogMap map = listed != nullptr ? *listed : CatalogMap{.title = rung.map};
    Box top = cut_top(area, 138, 12);
    pictures_.draw(context, map.map, cut_right(top, 230, 16));
    paint.text(left_of(cut_top(top, 22)), fmt::format("MATCH {}", chosen_ + 1),
               {type::label, ink::ember});
    paint.text(left_of(cut_top(top, 40, 4)), rung.title,
               {type::large, ink::text, Align::left, top.size().x});
    paint.paragraph(top, fmt::format("{} on {}", mode_title(rung.mode), map.title),
                    {type::strong, ink::gold});
    paint.paragraph(top, goal_text(rung), {type::body, ink::dim});

    Box cast = cut_bottom(area, 140);
    paint.paragraph(area, rung.intro);
    const std::size_t shown = std::min(rung.bots.size(), most_portraits);
    const float width = std::min(cast.size().x / float(shown), 140.0F);
    for (std::size_t i = 0; i < shown; ++i)
      show_bot(context, inset(cut_left(cast, width), 3, 0), rung, rung.bots[i]);
  }

  static void show_bot(Context& context, Box card, const Rung& rung, const LadderBot& bot) {
    Painter& paint = context.ui.paint();
    Player player;
    try {
      player.identity = context.services.character_identity(bot.character);
    } catch (const Error&) {
      player.identity.name = bot.character;  // Starting the match says what is wrong.
    }
    paint.fill(card, bot.ally ? ink::good.faded(0.12F) : ink::row, 8);
    const float x = card.centre().x;
    if (bot.ally || has_teams(rung.mode)) {
      paint.text({x, card.min.y + 11}, bot.ally ? "ALLY" : "RIVAL",
                 {type::tiny, bot.ally ? ink::good : ink::bad, Align::centre});
    }
    context.hud().portrait({x - 2, card.max.y - 42}, bot.ally || has_teams(rung.mode) ? 62 : 72,
                           view::colours_of(player), player.identity.outfit);
    paint.text({x, card.max.y - 30}, player.identity.name,
               {type::label, ink::text, Align::centre, card.size().x - 6});
    for (int star = 0; star < 5; ++star) {
      paint.star({x + 14 * float(star - 2), card.max.y - 12}, 6,
                 star < bot.skill ? ink::ember : ink::edge);
    }
  }

  static std::string goal_text(const Rung& rung) {
    if (has_walkers(rung.mode))
      return fmt::format("Save the quota, on {}",
                         difficulty_names()[int(rung.outbreak.difficulty)]);
    if (is_race(rung.mode)) return fmt::format("Set the best time in {} minutes", rung.minutes);
    std::string text = fmt::format("First to {} {}", rung.score_limit, score_unit(rung.mode));
    if (rung.instagib) text += ", and one hit kills";
    return text;
  }

  MapCatalog catalog_{{}};
  MapPictures pictures_;
  int played_;
  std::optional<RungResult> result_;
  int chosen_ = 0;
};

}  // namespace

std::unique_ptr<Menu> ladder_menu(Context& context, std::optional<int> played,
                                  std::optional<RungResult> result) {
  return std::make_unique<LadderMenu>(context, played, std::move(result));
}

}  // namespace rb::app
