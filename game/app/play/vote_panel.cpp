#include "game/app/play/vote_panel.h"

#include <fmt/format.h>

namespace rb::app {

void draw_vote_panel(Context& context, const protocol::VoteStatus& vote) {
  if (!vote.open) return;
  Painter& paint = context.ui.paint();
  const Box box = box_at({18, 150}, {330, 84});
  paint.fill(box, ink::panel, 8);
  Box area = inset(box, 14, 8);
  paint.text(left_of(cut_top(area, 20)),
             fmt::format("{} asks ({} s)", vote.caller, vote.seconds_left),
             {type::tiny, ink::dim, Align::left, 300});
  paint.text(left_of(cut_top(area, 26)), vote.question,
             {type::strong, ink::text, Align::left, 300});
  paint.text(
      left_of(area),
      fmt::format("{} yes: {} of {}", context.label(Action::vote_yes), vote.yes, vote.needed),
      {type::label, ink::good});
  paint.text(right_of(area), fmt::format("{} no: {}", context.label(Action::vote_no), vote.no),
             {type::label, ink::bad, Align::right});
}

void send_vote_keys(const Context& context, client::Session& session) {
  if (context.pressed(Action::vote_yes)) session.tell(protocol::LobbyCommand{"yes"});
  if (context.pressed(Action::vote_no)) session.tell(protocol::LobbyCommand{"no"});
}

}  // namespace rb::app
