#include "game/app/hud/signs.h"

#include <utility>

#include "engine/core/text.h"
#include "game/app/hud/race_hud.h"

namespace rb::app {
namespace {

constexpr float widest_sign = 674;
constexpr float sign_padding = 22;
/// A comma or a full stop may hang this far past the end of a line.
constexpr float sign_overhang = 30;
constexpr float sign_line = 31;
constexpr std::size_t max_sign_lines = 5;
constexpr float lingering_seconds = 2.5F;

std::optional<Action> action_named(std::string_view name) {
  for (int action = 0; action < action_count; ++action) {
    if (keyword(name) == action_name(Action(action))) return Action(action);
  }
  return {};
}

/// The hint that a body is in. Of several, the one whose middle is nearest. Null for none.
const rb::Hint* hint_at(const Map& map, const Body& body) {
  const rb::Hint* nearest = nullptr;
  const auto away = [&](const rb::Hint& hint) {
    return distance(hint.box.centre(), body.centre());
  };
  for (const rb::Hint& hint : map.hints) {
    if (overlap(hint.box, body_box(body.position)) &&
        (nearest == nullptr || away(hint) < away(*nearest)))
      nearest = &hint;
  }
  return nearest;
}

}  // namespace

std::vector<SignPiece> sign_pieces(std::string_view text, const KeyLabel& label) {
  std::vector<SignPiece> pieces;
  bool after_space = false;
  while (!text.empty()) {
    const std::size_t close = text.front() == '{' ? text.find('}') : std::string_view::npos;
    const auto action =
        close != std::string_view::npos ? action_named(text.substr(1, close - 1)) : std::nullopt;
    if (action) {
      pieces.push_back({label(*action), true, std::exchange(after_space, false)});
    } else if (text.front() == ' ' || text.front() == '\n') {
      after_space = true;
    } else {
      if (pieces.empty() || pieces.back().key || after_space)
        pieces.push_back({"", false, std::exchange(after_space, false)});
      pieces.back().text += text.front();
    }
    text.remove_prefix(action ? close + 1 : 1);
  }
  return pieces;
}

float widest_sign_panel(float canvas_width, bool cramped) {
  return std::min(widest_sign, canvas_width - 2 * (cramped ? 8 : race_times_room));
}

void draw_sign(Painter& paint, Vec2 top, std::string_view text, const KeyLabel& label) {
  struct Line {
    std::vector<std::pair<SignPiece, Box>> pieces;
    float width = 0;
  };
  const float sign_width = widest_sign_panel(paint.canvas().size().x, is_cramped(paint)) -
                           2 * sign_padding - sign_overhang;
  std::vector<Line> lines(1);
  float widest = 0;
  const auto place = [&](const SignPiece& piece) {
    const float width = piece.key ? std::max(paint.width(piece.text, type::label) + 16, 26.0F)
                                  : paint.width(piece.text, type::strong);
    const float gap = piece.after_space ? 6 : piece.key ? 2 : 0;
    const float room =
        piece.after_space || width > sign_overhang ? sign_width : sign_width + sign_overhang;
    if (lines.back().width > 0 && lines.back().width + gap + width > room) lines.emplace_back();
    Line& line = lines.back();
    const float left = line.width > 0 ? line.width + gap : 0;
    line.pieces.emplace_back(piece, Box{{left, -12}, {left + width, 12}});
    widest = std::max(widest, line.width = left + width);
  };
  for (const SignPiece& piece : sign_pieces(text, label)) {
    // Scripts that are written without spaces make words longer than a line.
    bool first = true;
    for (const std::string_view part : paint.wrap(piece.text, type::strong, sign_width))
      place({std::string(part), piece.key, std::exchange(first, false) && piece.after_space});
  }
  lines.resize(std::min(lines.size(), max_sign_lines));
  const Box box = box_at(top - Vec2{widest / 2 + sign_padding, 0},
                         {widest + 2 * sign_padding, sign_line * float(lines.size()) + 14});
  paint.fill(box, ink::panel, 8);
  paint.outline(box, ink::gold.faded(0.7F), 8, 1.5F);
  for (std::size_t row = 0; row < lines.size(); ++row) {
    const Vec2 start = top + Vec2{-lines[row].width / 2, 7 + sign_line * (float(row) + 0.5F)};
    for (const auto& [piece, extent] : lines[row].pieces) {
      const Box at = extent.moved(start);
      if (piece.key) {
        paint.fill(at.moved({0, 2}), ink::gold.shaded(0.55F), 5);
        paint.fill(at, ink::gold, 5);
      }
      paint.text(at.centre(), piece.text,
                 {piece.key ? type::label : type::strong, piece.key ? ink::night : ink::text,
                  Align::centre});
    }
  }
}

void SignReader::update(const Scene& scene, float seconds) {
  seconds_left_ -= seconds;
  const Racer* racer = scene.state.racer(scene.self);
  if (racer == nullptr || racer->stage == RunStage::finished ||
      scene.state.phase == Phase::countdown) {
    seconds_left_ = 0;
  } else if (const rb::Hint* hint =
                 hint_at(scene.terrain->map(), scene.state.players[scene.self].body)) {
    text_ = hint->text;
    seconds_left_ = lingering_seconds;
  }
  if (seconds_left_ <= 0) text_.clear();
}

void SignReader::draw(Painter& paint, const KeyLabel& label) const {
  if (text_.empty()) return;
  const Painter::Fade fade(paint, saturate(seconds_left_ / 0.4F));
  draw_sign(paint, {paint.canvas().centre().x, top_bar_height + 8}, text_, label);
}

}  // namespace rb::app
