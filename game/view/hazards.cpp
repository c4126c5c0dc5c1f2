#include "game/view/hazards.h"

#include <algorithm>
#include <numeric>

namespace rb::view {
namespace {

constexpr Colour vent_orange = rgb(0xFF7A26);
constexpr float spike_spacing = 0.55F;
constexpr float thinnest_spikes = 0.45F;
constexpr float max_spikes = 1024;

/// Convex, and clockwise on the screen.
using Polygon = std::vector<Vec2>;

struct Side {
  Vec2 from;
  Vec2 to;

  Vec2 along() const { return normalised(to - from); }
  Vec2 inward() const { return perpendicular(along()); }
  float depth_of(Vec2 point) const { return dot(point - from, inward()); }
};

std::vector<Side> sides_of(const Polygon& polygon) {
  std::vector<Side> sides;
  sides.reserve(polygon.size());
  for (std::size_t i = 0; i < polygon.size(); ++i)
    sides.push_back({polygon[i], polygon[(i + 1) % polygon.size()]});
  return sides;
}

/// An ellipse arrives as a polygon with many sides.
bool is_round(const std::vector<Side>& sides) { return sides.size() >= 12; }

bool rests_on_ground(const Side& side, const Map& map) {
  return std::ranges::all_of(std::array{0.2F, 0.5F, 0.8F}, [&](float share) {
    const Vec2 outside = mix(side.from, side.to, share) - side.inward() * 0.1F;
    return is_block(map.tile(int(std::floor(outside.x)), int(std::floor(outside.y))));
  });
}

/// How far the polygon extends from one of its sides.
float extent_from(const Side& side, const Polygon& polygon) {
  float extent = 0;
  for (const Vec2 corner : polygon) extent = std::max(extent, side.depth_of(corner));
  return extent;
}

/// The part of the polygon that is at least `depth` inside the line of `cut`.
Polygon clipped(const Polygon& polygon, const Side& cut, float depth) {
  Polygon kept;
  for (const Side& side : sides_of(polygon)) {
    const float from = cut.depth_of(side.from) - depth;
    const float to = cut.depth_of(side.to) - depth;
    if (from >= 0) kept.push_back(side.from);
    if (from * to < 0) kept.push_back(mix(side.from, side.to, from / (from - to)));
  }
  return kept;
}

Vec2 nearest_on(const std::vector<Side>& sides, Vec2 point) {
  Vec2 nearest = sides.front().from;
  for (const Side& side : sides) {
    const float place =
        std::clamp(dot(point - side.from, side.along()), 0.0F, distance(side.from, side.to));
    const Vec2 candidate = side.from + side.along() * place;
    if (distance(candidate, point) < distance(nearest, point)) nearest = candidate;
  }
  return nearest;
}

/// The stretches of the outline that each get one spike. A round outline's go round, like a saw's.
std::vector<Side> spike_places(const std::vector<Side>& sides, const FrameContext& frame) {
  float perimeter = 0;
  for (const Side& side : sides) perimeter += distance(side.from, side.to);
  const float spacing = std::max(spike_spacing, perimeter / max_spikes);
  std::vector<Side> places;
  if (is_round(sides)) {
    const auto point_at = [&](float share) {
      float left = fract(share) * perimeter;
      for (const Side& side : sides) {
        if (left <= distance(side.from, side.to)) return side.from + side.along() * left;
        left -= distance(side.from, side.to);
      }
      return sides.front().from;
    };
    const int count = std::max(int(perimeter / spacing), 6);
    const float turned = fract(frame.time * 4);
    for (int i = 0; i < count; ++i) {
      places.push_back({point_at((float(i) + turned) / float(count)),
                        point_at((float(i + 1) + turned) / float(count))});
    }
    return places;
  }
  for (const Side& side : sides) {
    if (rests_on_ground(side, frame.map())) continue;
    const int count = std::max(int(std::lround(distance(side.from, side.to) / spacing)), 1);
    for (int i = 0; i < count; ++i) {
      places.push_back({mix(side.from, side.to, float(i) / float(count)),
                        mix(side.from, side.to, float(i + 1) / float(count))});
    }
  }
  return places;
}

void draw_beam(const Polygon& outline, float thickness, const FrameContext& frame,
               WorldPainter& painter) {
  const Side side = std::ranges::max(sides_of(outline), {},
                                     [](const Side& one) { return distance(one.from, one.to); });
  const Vec2 from = side.from + side.inward() * (thickness / 2);
  const Vec2 to = side.to + side.inward() * (thickness / 2);
  const Colour halo = rgb(0xFF2A2A, 0.25F + 0.08F * wave(frame.time, 9));
  painter.line(from, to, thickness + 0.5F, halo);
  painter.line(from, to, std::max(thickness, 0.2F), rgb(0xFF4A36));
  painter.line(from, to, std::max(thickness, 0.2F) * 0.45F, rgb(0xFFF3D6));
  for (const Vec2 end : {from, to}) painter.add_light(Art::spark, {end, {}, {0.8F, 0.8F}});
}

/// The spikes' tips are on the outline, so nothing that is drawn is safe to touch.
void draw_spikes(const Polygon& outline, const FrameContext& frame, WorldPainter& painter) {
  const std::vector<Side> sides = sides_of(outline);
  float thickness = HUGE_VALF;
  for (const Side& side : sides) thickness = std::min(thickness, extent_from(side, outline));
  if (thickness < thinnest_spikes) {
    draw_beam(outline, thickness, frame, painter);
    return;
  }
  Polygon core = outline;
  for (const Side& side : sides) {
    const bool faces_ground = std::ranges::any_of(sides, [&](const Side& other) {
      return sides.size() == 4 && dot(other.along(), side.along()) < -0.9F &&
             rests_on_ground(other, frame.map());
    });
    if (is_round(sides) || !rests_on_ground(side, frame.map()))
      core = clipped(core, side, std::min(thickness * (faces_ground ? 0.7F : 0.27F), 0.6F));
  }
  if (core.size() < 3) core = outline;
  const std::vector<Side> core_sides = sides_of(core);
  const float pulse = 0.5F + 0.5F * wave(frame.time, 1.3, outline.front().x * 0.1F);
  const Colour red = blend(rgb(0xE0261E), rgb(0xFF4A26), pulse);
  std::vector<std::array<Vec2, 4>> spikes;
  for (const Side& place : spike_places(sides, frame)) {
    const Vec2 tip = mix(place.from, place.to, 0.5F);
    if (!frame.in_view(tip)) continue;
    const std::array<Vec2, 4> spike{tip, tip, nearest_on(core_sides, place.to),
                                    nearest_on(core_sides, place.from)};
    painter.sprite(Art::glow, {tip, red.faded(0.22F), {1.7F, 1.7F}});
    if (distance(spike[2], spike[3]) > 0.05F) spikes.push_back(spike);
  }
  for (const std::array<Vec2, 4>& spike : spikes) {
    painter.fill(spike, rgb(0xFFF3A6), red);
    for (const Vec2 base : {spike[2], spike[3]}) painter.line(spike[0], base, 0.07F, ink);
  }
  painter.fill_convex(core, rgb(0x7A1E24), rgb(0x3A1420));
  if (is_round(sides)) {
    const Vec2 hub =
        std::accumulate(outline.begin(), outline.end(), Vec2{}) / float(outline.size());
    const Vec2 size = Vec2{thickness, thickness} * 0.22F;
    painter.sprite(Art::disc, {hub, red, size * 1.6F});
    painter.sprite(Art::mark_cross,
                   {hub, rgb(0xFFD9A0), size * 1.4F, heading(2 * pi * fract(frame.time * 0.4))});
  }
  core.push_back(core.front());
  painter.polyline(core, 0.07F, 0.07F, red);
}

void draw_flames(const Box& box, const FrameContext& frame, WorldPainter& painter) {
  const Box part{frame.view.grown(2).nearest(box.min), frame.view.grown(2).nearest(box.max)};
  painter.fill(part, rgb(0xFF4A1E, 0.55F), rgb(0xFF9A2E, 0.85F));
  const int count = std::min(int(part.size().x * part.size().y * 1.6F) + 3, 160);
  for (int i = 0; i < count; ++i) {
    Random random = random_at(i, int(box.min.x));
    const float speed = random.uniform(7, 11) / std::max(part.size().y, 2.0F);
    const float rise = fract(frame.time * speed + random.unit());
    const float size =
        std::min(random.uniform(0.7F, 1.2F), box.size().x + 0.2F) * (1 - 0.3F * rise);
    const Vec2 position{mix(part.min.x + size / 4, part.max.x - size / 4, random.unit()),
                        mix(part.max.y - 0.3F, part.min.y + 0.6F, rise)};
    painter.sprite(Art::flame, {position,
                                blend(rgb(0xFFF3A6), rgb(0xFF7A26), rise * random.uniform(0.5F, 1))
                                    .faded(smoothstep(1, 0.85F, rise)),
                                {size, size * 1.2F}});
  }
  painter.add_light(Art::glow, {part.centre(), rgb(0xFF7A26, 0.4F), part.size() + Vec2{4, 3}});
}

/// Flames that rise from `base`, and are left out where they would leave the outline.
void draw_slanted_flames(const Polygon& outline, const Side& base, const FrameContext& frame,
                         WorldPainter& painter) {
  const std::vector<Side> sides = sides_of(outline);
  float left = 0;
  float right = 0;
  for (const Vec2 corner : outline) {
    left = std::min(left, dot(corner - base.from, base.along()));
    right = std::max(right, dot(corner - base.from, base.along()));
  }
  const float height = extent_from(base, outline);
  painter.fill_convex(outline, rgb(0xFF9A2E, 0.85F), rgb(0xFF4A1E, 0.6F));
  const int count = int(std::min((right - left) * height * 2.2F + 3, 200.0F));
  for (int i = 0; i < count; ++i) {
    Random random = random_at(i, int(base.from.x));
    const float speed = random.uniform(7, 11) / std::max(height, 2.0F);
    const float rise = fract(frame.time * speed + random.unit());
    const Vec2 position = base.from + base.along() * mix(left, right, random.unit()) +
                          base.inward() * (height * rise);
    float room = HUGE_VALF;
    for (const Side& side : sides) room = std::min(room, side.depth_of(position));
    if (room <= 0) continue;
    const float size = std::min(random.uniform(0.7F, 1.2F), 0.3F + 1.6F * room);
    painter.sprite(Art::flame, {position,
                                blend(rgb(0xFFF3A6), vent_orange, rise * random.uniform(0.5F, 1)),
                                {size, size * 1.2F},
                                -base.along()});
  }
}

/// A vent burns from its bottom. A slanted one prefers a side that rests on ground.
Side vent_base(const Hazard& hazard, const Map& map) {
  const Box& box = hazard.box;
  if (hazard.outline.empty()) return {box.max, {box.min.x, box.max.y}};
  return std::ranges::max(sides_of(hazard.outline), {}, [&](const Side& side) {
    return std::pair(rests_on_ground(side, map), -side.inward().y);
  });
}

}  // namespace

void draw_hazard(const Hazard& hazard, const FrameContext& frame, WorldPainter& painter) {
  const Box& box = hazard.box;
  if (!frame.in_view(box)) return;
  const bool upright = hazard.outline.empty();
  if (hazard.on_ticks >= hazard.cycle.period) {
    draw_spikes(upright ? Polygon{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}
                        : hazard.outline,
                frame, painter);
    return;
  }
  const Side base = vent_base(hazard, frame.map());
  const Tick tick = frame.machinery.tick;
  const int ticks_left = ticks_to_change(hazard, tick).value_or(INT32_MAX);
  if (!is_on(hazard, tick)) {
    const float heat = saturated(1 - float(ticks_left) / warning_ticks);
    const Colour faint = vent_orange.faded(0.05F + 0.15F * heat);
    const Colour strong = vent_orange.faded(0.16F + 0.4F * heat);
    upright ? painter.fill(box, faint, strong) : painter.fill_convex(hazard.outline, faint, strong);
    const float height = upright ? box.size().y : extent_from(base, hazard.outline);
    const Vec2 sign = mix(base.from, base.to, 0.5F) + base.inward() * std::min(1.5F, height / 2);
    if (heat > 0 && frame.blinks()) painter.sprite(Art::warning, {sign});
  } else if (upright) {
    draw_flames(box, frame, painter);
  } else {
    draw_slanted_flames(hazard.outline, base, frame, painter);
    painter.add_light(Art::glow, {box.centre(), vent_orange.faded(0.3F), box.size() + Vec2{3, 3}});
  }
  const float width = distance(base.from, base.to);
  const int nozzles = int(std::clamp(std::round(width), 1.0F, 64.0F));
  for (int i = 0; i < nozzles; ++i) {
    painter.sprite(Art::nozzle, {mix(base.to, base.from, (float(i) + 0.5F) / float(nozzles)),
                                 {},
                                 {width / float(nozzles), 1},
                                 -base.along()});
  }
}

}  // namespace rb::view
