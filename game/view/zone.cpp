#include "game/view/zone.h"

namespace rb::view {
namespace {

constexpr int zone_segments = 72;
constexpr float storm_edge_tiles = 2.5F;

std::array<Vec2, 4> corners_of_view(const Box& view) {
  return {view.min, {view.max.x, view.min.y}, view.max, {view.min.x, view.max.y}};
}

/// The angles about `centre` between which the view lies. Only that arc is drawn, so that the edge
/// is as smooth on the largest map as on the smallest.
std::pair<float, float> arc_in_view(Vec2 centre, const Box& view) {
  if (view.contains(centre)) return {0, 2 * pi};
  const Vec2 middle = view.centre() - centre;
  float low = 0;
  float high = 0;
  for (const Vec2 corner : corners_of_view(view)) {
    const float angle = std::atan2(cross(middle, corner - centre), dot(middle, corner - centre));
    low = std::min(low, angle);
    high = std::max(high, angle);
  }
  return {angle_of(middle) + low, angle_of(middle) + high};
}

/// Arrows all over the storm drift toward safety.
void draw_storm_arrows(Vec2 centre, float radius, const FrameContext& frame,
                       WorldPainter& painter) {
  constexpr float spacing = 5;
  const Box cells{frame.view.min / spacing, frame.view.max / spacing};
  for (int y = int(cells.min.y) - 1; y <= int(cells.max.y) + 1; ++y) {
    for (int x = int(cells.min.x) - 1; x <= int(cells.max.x) + 1; ++x) {
      const Vec2 home = Vec2{float(x) + (y % 2 != 0 ? 0.5F : 0), float(y)} * spacing;
      const float drift = fract(frame.time * 0.8 + random_at(x, y).uniform(0, 1));
      const Vec2 way = normalised(centre - home);
      const Vec2 at = home + way * (3 * drift);
      const float opacity =
          0.55F * std::sin(pi * drift) * smoothstep(0, 1.5F, distance(at, centre) - radius);
      if (opacity > 0)
        painter.sprite(Art::chevron,
                       {at, rgb(0xFFD0E4, opacity), {1.3F, 1.3F}, perpendicular(way)});
    }
  }
}

/// Marks the point that the circle closes on.
void draw_zone_centre(Vec2 centre, const FrameContext& frame, WorldPainter& painter) {
  constexpr Colour safe = rgb(0x7EE08A);
  if (!frame.in_view(centre)) return;
  for (int i = 0; i < 2; ++i) {
    const float closed = fract(frame.time * 0.6 + i / 2.0);
    painter.sprite(Art::ring, {centre, safe.faded(0.8F * std::sin(pi * closed)),
                               Vec2{1, 1} * (1 - 0.85F * closed)});
  }
  painter.sprite(Art::mark_circle, {centre, safe, {0.7F, 0.7F}});
}

}  // namespace

bool is_zone_announced(const WorldState& state) {
  return state.round.under_way() && state.tick() + to_ticks(5) > state.round.zone.closes_from;
}

std::optional<float> closing_radius(const Scene& scene) {
  const RoundState& round = scene.state.round;
  const Tick now = scene.state.tick();
  if (round.number == 0 || round.zone.closes_from == never || now <= round.zone.closes_from)
    return {};
  if (!round.under_way()) return round.zone.radius(round.ended_at);
  return mix(round.zone.radius(now), round.zone.radius(now + 1), scene.fraction);
}

bool is_outside_zone(const Scene& scene, const Player& player) {
  const RoundState& round = scene.state.round;
  return player.alive && player.known && round.under_way() && closing_radius(scene) &&
         !round.zone.holds(player.body.centre(), scene.state.tick());
}

void draw_zone(const FrameContext& frame, WorldPainter& painter) {
  const RoundState& round = frame.scene.state.round;
  const Vec2 centre = round.zone.centre;
  if (is_zone_announced(frame.scene.state)) draw_zone_centre(centre, frame, painter);
  const std::optional<float> radius = closing_radius(frame.scene);
  if (!radius) return;
  const Box view = frame.view.grown(1.5F);
  float farthest = 0;
  for (const Vec2 corner : corners_of_view(view))
    farthest = std::max(farthest, distance(centre, corner));
  if (farthest < *radius) return;
  const WorldPainter::Fade fade(
      painter,
      round.under_way() ? 1 : smoothstep(60, 0, float(frame.scene.state.tick() - round.ended_at)));
  const float nearest = distance(centre, view.nearest(centre));
  const float edge_ends = std::max(*radius + storm_edge_tiles, nearest);
  const Colour storm = rgb(0x8F0A5C, 0.5F);
  const auto [first, last] = arc_in_view(centre, view);
  for (int i = 0; i < zone_segments; ++i) {
    const Vec2 from = heading(mix(first, last, float(i) / zone_segments));
    const Vec2 to = heading(mix(first, last, float(i + 1) / zone_segments));
    const auto band = [&](float inner, float outer, Colour inside, Colour outside) {
      if (outer <= nearest || outer <= inner) return;
      painter.fill(
          {centre + from * inner, centre + to * inner, centre + to * outer, centre + from * outer},
          inside, outside);
    };
    band(edge_ends, farthest + 1, storm, storm);
    band(*radius, *radius + storm_edge_tiles, storm_colour.faded(0.6F), storm);
    if (*radius < nearest) continue;
    painter.line(centre + from * *radius, centre + to * *radius, 0.34F, storm_colour);
    painter.beam(centre + from * *radius, centre + to * *radius,
                 0.14F + 0.03F * wave(frame.time, 3), {}, {});
  }
  draw_storm_arrows(centre, *radius, frame, painter);
}

}  // namespace rb::view
