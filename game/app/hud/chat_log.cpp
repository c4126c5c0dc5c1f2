#include "game/app/hud/chat_log.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace rb::app {
namespace {

constexpr float chat_seconds = 9;
constexpr std::size_t max_chat_lines = 40;
constexpr float chat_width = 440;

}  // namespace

void ChatLog::add(protocol::ChatLine line, const Scene* scene) {
  using Kind = protocol::ChatLine::Kind;
  const Player* player = scene != nullptr ? scene->state.player(line.seat) : nullptr;
  const std::string speaker =
      line.kind == Kind::notice ? "" : line.name + (line.kind == Kind::team ? " (team): " : ": ");
  lines_.push_back({speaker, player != nullptr ? name_colour(*scene, *player) : ink::dim,
                    std::move(line.text), now_});
  if (lines_.size() > max_chat_lines) lines_.pop_front();
}

void ChatLog::draw(Painter& paint, bool typing) const {
  constexpr float row_step = line_height(type::small);
  Vec2 at{24, paint.canvas().max.y - 176};
  const float top = typing ? 60 : at.y - 7 * row_step;
  for (const auto& line : std::views::reverse(lines_)) {
    const auto age = float(now_ - line.added_at);
    if (!typing && age >= chat_seconds) return;
    const Painter::Fade fade(paint, typing ? 1 : fade_in_out(age, chat_seconds));
    const float indent = paint.width(line.speaker, type::label);
    const std::vector<std::string_view> wrapped =
        paint.wrap(line.text, type::small, std::max(chat_width - indent, 200.0F));
    for (auto text = wrapped.rbegin(); text != wrapped.rend(); ++text, at.y -= row_step) {
      if (at.y < top) return;
      const float width = indent + paint.width(*text, type::small);
      paint.fill({at - Vec2{6, row_step / 2}, at + Vec2{width + 6, row_step / 2}},
                 ink::glass.faded(0.7F), 4);
      paint.text(
          at + Vec2{indent, 0}, *text,
          {.type = type::small, .colour = indent > 0 ? ink::text : ink::gold, .outlined = true});
      if (text + 1 == wrapped.rend())
        paint.text(at, line.speaker,
                   {.type = type::label, .colour = line.colour, .outlined = true});
    }
  }
}

}  // namespace rb::app
