#include "game/app/play/vote_panel.h"

#include <fmt/format.h>

#include <algorithm>

namespace rb::app {

Box vote_box(Painter& paint, std::string_view question, std::string_view answers) {
  const float width = std::max(240.0F, paint.width(answers, type::label));
  const auto lines =
      float(std::min<std::size_t>(paint.wrap(question, type::strong, width).size(), 6));
  return box_at({18, 110}, {width + 28, 62 + lines * line_height(type::strong)});
}

void draw_vote_panel(Context& context, const protocol::VoteStatus& vote) {
  if (!vote.open) return;
  Painter& paint = context.ui.paint();
  const std::string yes =
      fmt::format("{} yes: {} of {}", context.label(Action::vote_yes), vote.yes, vote.needed);
  const std::string no = fmt::format("{} no: {}", context.label(Action::vote_no), vote.no);
  const Box box = vote_box(paint, vote.question, yes + "    " + no);
  paint.fill(box, ink::panel, 8);
  Box area = inset(box, 14, 8);
  paint.text(left_of(cut_top(area, 20)),
             fmt::format("{} asks ({} s)", vote.caller, vote.seconds_left),
             {type::tiny, ink::dim, Align::left, area.size().x});
  const Box answers = cut_bottom(area, 22);
  paint.paragraph(area, vote.question, {type::strong});
  paint.text(left_of(answers), yes, {type::label, ink::good});
  paint.text(right_of(answers), no, {type::label, ink::bad, Align::right});
}

void send_vote_keys(const Context& context, client::Session& session, int player) {
  if (context.pressed(Action::vote_yes, player)) session.tell(protocol::LobbyCommand{"yes"});
  if (context.pressed(Action::vote_no, player)) session.tell(protocol::LobbyCommand{"no"});
}

}  // namespace rb::app
