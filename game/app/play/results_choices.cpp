#include "game/app/play/results_choices.h"

#include <fmt/format.h>

#include <algorithm>

namespace rb::app {
namespace {

/// Players go on pressing jump and fire for a moment after the match has ended.
constexpr int choices_delay_ticks = to_ticks(1);
constexpr float widest_choice_card = 240;
constexpr float choice_card_gap = 8;

struct ChoiceCard {
  std::string id;
  std::string_view heading;
  std::string_view title;
  std::string count;
  bool chosen = false;  ///< By this player.
  bool leading = false;
  bool preferred = false;
};

/// Returns whether the player picked it.
bool show_choice_card(Ui& ui, Box box, const ChoiceCard& card) {
  Painter& paint = ui.paint();
  const Item item = ui.item(card.id, box, {.preferred = card.preferred});
  paint.fill(box, blend(ink::row, ink::ember.faded(0.3F), item.glow), 8);
  paint.outline(box, card.chosen ? ink::good : blend(ink::edge, ink::ember, item.glow), 8,
                card.chosen ? 2.5F : 1.5F);
  const float width = box.size().x - 16;
  paint.text(box.centre() - Vec2{0, 26}, card.heading,
             {type::tiny, ink::dim, Align::centre, width});
  paint.text(box.centre(), card.title, {type::strong, ink::text, Align::centre, width});
  paint.text(box.centre() + Vec2{0, 26}, card.count,
             {type::label, card.leading ? ink::gold : ink::dim, Align::centre, width});
  if (card.chosen) {
    const Vec2 tick{box.max.x - 18, box.min.y + 20};
    paint.line(tick - Vec2{5, 5}, tick, ink::good, 2.5F);
    paint.line(tick, tick + Vec2{9, -11}, ink::good, 2.5F);
  }
  if (item.activated) ui.play(view::Sound::menu_accept);
  return item.activated;
}

std::string votes_text(int votes) {
  return votes == 0 ? "" : fmt::format("{} vote{}", votes, votes == 1 ? "" : "s");
}

}  // namespace

protocol::NextMatchChoice results_cards(Ui& ui, Box box, const protocol::NextMatchVote& vote,
                                        protocol::NextMatchChoice choice) {
  const int options = int(vote.options.size());
  const auto cards = float(options + 1);
  const Box inside = inset(box, 12, 12);
  const float width =
      std::min((inside.size().x - choice_card_gap * (cards - 1)) / cards, widest_choice_card);
  Box area =
      box_around(inside.centre(), {width * cards + choice_card_gap * (cards - 1), inside.size().y});
  ui.paint().fill(area.grown(12), ink::panel, 12);
  ui.paint().outline(area.grown(12), ink::edge, 12, 1.5F);
  for (int index = 0; index < options; ++index) {
    const protocol::NextMatchOption& option = vote.options[index];
    const ChoiceCard card{.id = option.rematch ? "Rematch" : fmt::format("Map {}", index),
                          .heading = option.rematch ? "REMATCH" : "NEXT MAP",
                          .title = option.title,
                          .count = votes_text(option.votes),
                          .chosen = choice.option == index,
                          .leading = vote.leading == index};
    if (show_choice_card(ui, cut_left(area, width, choice_card_gap), card)) choice = {index, true};
  }
  const ChoiceCard ready{
      .id = "Ready",
      .heading = "SKIP THE WAIT",
      .title = "Ready",
      .count = vote.needed > 1 ? fmt::format("{} of {}", vote.ready, vote.needed) : "",
      .chosen = choice.ready,
      .leading = vote.ready > 0,
      .preferred = true};
  if (show_choice_card(ui, area, ready)) choice.ready = !choice.ready;
  return choice;
}

bool show_results_choices(Ui& ui, Box box, client::Session& session) {
  const Scene* scene = session.scene();
  if (!session.next_match_vote().open || scene == nullptr) return false;
  const WorldState& state = scene->state;
  if (!is_finished(state.phase) ||
      (state.phase == Phase::results && state.tick() - state.phase_began < choices_delay_ticks)) {
    return false;
  }
  const protocol::NextMatchChoice choice =
      results_cards(ui, box, session.next_match_vote(), session.next_match_choice());
  session.vote_for(choice.option);
  session.set_ready(choice.ready);
  return true;
}

}  // namespace rb::app
