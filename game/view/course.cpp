#include "game/view/course.h"

#include "game/map/course.h"

namespace rb::view {
namespace {

constexpr Colour passed_colour = rgb(0x7EE08A);
constexpr Colour later_colour = rgb(0xCFE3FF);

/// A curtain of light between two posts, which stand on the box's shorter sides.
void draw_gate(const Box& box, Colour colour, float strength, const FrameContext& frame,
               WorldPainter& painter) {
  if (!frame.in_view(box)) return;
  const bool flat = box.size().x > box.size().y;
  const Vec2 span = flat ? Vec2{box.size().x, 0} : Vec2{0, box.size().y};
  const Vec2 across = box.size() - span;
  painter.fill(box, blend(colour, ink, 0.15F).faded(0.38F * strength));
  for (const Vec2 side : {box.min, box.min + across}) {
    painter.line(side, side + span, 0.24F, ink.faded(0.7F * strength));
    painter.line(side, side + span, 0.09F, colour.faded(strength));
  }
  const Vec2 inward = normalised(span) * 0.12F;
  for (const Vec2 post : {box.min + inward, box.min + span - inward}) {
    painter.polyline(std::array{post, post + across}, 0.24F, 0.24F, colour);
    painter.glow(post + across / 2, 1.4F, colour.faded(0.45F * strength));
  }
  if (strength < 1) return;
  // The badge stays on screen however long the gate is.
  const Box middle{box.centre() - span * 0.4F, box.centre() + span * 0.4F};
  const Vec2 badge = length(span) > 12 ? middle.nearest(frame.view.centre()) : box.centre();
  const float pulse = fract(frame.time * 1.1);
  painter.sprite(Art::ring,
                 {badge, Colour{}.faded(1 - pulse), Vec2{1, 1} * (0.35F + 0.5F * pulse)});
  painter.sprite(Art::stopwatch, {badge, colour, {1.5F, 1.5F}});
}

/// A chequered strip, set into the ground.
void draw_chequers(Vec2 middle, int columns, WorldPainter& painter) {
  constexpr float side = 0.25F;
  const Vec2 corner = middle - Vec2{side * float(columns) / 2, 0};
  painter.fill(Box{corner, corner + Vec2{side * float(columns), 2 * side}}.grown(0.05F), ink);
  for (int column = 0; column < columns; ++column) {
    const Vec2 square = corner + Vec2{float(column), float(column % 2)} * side;
    painter.fill({square, square + Vec2{side, side}}, rgb(0xF8F0DF));
  }
}

/// The floor under the middle of a hint's box, if the box has one.
std::optional<Vec2> floor_in(const Map& map, const Box& box) {
  const int x = int(box.centre().x);
  for (int y = int(std::lround(box.max.y)); y > int(box.min.y); --y) {
    const Tile tile = map.tile(x, y);
    if ((is_block(tile) || tile == Tile::platform) && map.tile(x, y - 1) == Tile::empty)
      return Vec2{float(x) + 0.5F, float(y)};
  }
  return {};
}

}  // namespace

std::optional<Box> next_gate(const Map& map, const Racer& racer) {
  if (racer.stage == RunStage::finished || !map.goal) return {};
  return gate_box(map, racer.next_checkpoint);
}

void draw_course(const FrameContext& frame, WorldPainter& painter) {
  const Map& map = frame.map();
  if (!map.start || !map.goal) return;
  for (const Hint& hint : map.hints) {
    if (!frame.in_view(hint.box)) continue;
    if (const std::optional<Vec2> floor = floor_in(map, hint.box))
      painter.sprite(Art::signpost, {*floor, {}, {1.2F, 1.2F}});
  }
  painter.sprite(Art::exit, {*map.start, passed_colour, {1.5F, 1}});
  const Racer* racer = frame.scene.state.racer(frame.scene.viewer);
  const int next = racer != nullptr ? racer->next_checkpoint : -1;
  for (int i = 0; i < std::ssize(map.checkpoints); ++i) {
    const Colour colour = i < next ? passed_colour : i == next ? next_gate_colour : later_colour;
    draw_gate(map.checkpoints[i], colour, i == next ? 1 : 0.4F, frame, painter);
  }
  const Box goal = goal_box(*map.goal);
  if (!frame.in_view(goal.grown(3))) return;
  if (next == std::ssize(map.checkpoints)) {
    painter.fill(Box{goal.min - Vec2{0, 2}, goal.max}, next_gate_colour.faded(0),
                 next_gate_colour.faded(0.55F + 0.12F * wave(frame.time, 1.5)));
  }
  draw_chequers(*map.goal, 12, painter);
  painter.sprite(Art::goal_flag, {*map.goal, {}, {1.2F + 0.06F * wave(frame.time, 1.4), 1.2F}});
}

}  // namespace rb::view
