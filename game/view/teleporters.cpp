#include "game/view/teleporters.h"

#include <algorithm>
#include <utility>

namespace rb::view {
namespace {

/// There is one colour more than there are symbols, so 42 marks differ.
constexpr std::array mark_colours{rgb(0x3FE0FF), rgb(0xFF6FDB), rgb(0xFFD23C), rgb(0x7CFF6B),
                                  rgb(0xB48CFF), rgb(0xFF9A4D), rgb(0xF2F6FF)};
constexpr std::array mark_symbols{Art::mark_triangle, Art::mark_square, Art::mark_star,
                                  Art::mark_circle,   Art::mark_cross,  Art::mark_moon};
/// An exit this near to a teleporter counts as being at it, in tiles.
constexpr float beside_teleporter = 3;
/// How far a player may get from a teleporter or an exit between two snapshots, in tiles.
constexpr float snapshot_travel = 2;

float distance_to(const Box& box, Vec2 point) { return distance(box.nearest(point), point); }

/// A closed line around the box, with corners as round as they can be, up to a limit.
std::vector<Vec2> rounded_outline(const Box& box) {
  constexpr int steps = 6;
  const float radius = std::min({box.size().x / 2, box.size().y / 2, 1.1F});
  const Box inner = box.grown(-radius);
  const std::array<Vec2, 4> centres{
      inner.max, {inner.min.x, inner.max.y}, inner.min, {inner.max.x, inner.min.y}};
  std::vector<Vec2> points;
  for (int corner = 0; corner < 4; ++corner) {
    for (int step = 0; step <= steps; ++step) {
      const Vec2 point =
          centres[corner] + heading((float(corner) + float(step) / steps) * pi / 2) * radius;
      if (points.empty() || distance(point, points.back()) > 0.01F) points.push_back(point);
    }
  }
  if (distance(points.front(), points.back()) > 0.01F) points.push_back(points.front());
  return points;
}

void draw_portal(const Teleporter& teleporter, const TeleporterMark& mark,
                 const FrameContext& frame, WorldPainter& painter) {
  constexpr float least_half = 0.3F;
  const Vec2 centre = teleporter.box.centre();
  const Box box = enclosing(teleporter.box, Box{centre, centre}.grown(least_half));
  const float half = std::min(box.size().x, box.size().y) / 2;
  const std::vector<Vec2> rim = rounded_outline(box.grown(-0.08F));
  painter.sprite(Art::glow, {centre, mark.colour.faded(0.6F), box.size() * 1.3F + Vec2{2, 2}});
  painter.fill_convex(rim, blend(ink, mark.colour, 0.08F), blend(ink, mark.colour, 0.55F));
  for (int i = 0; i < 3; ++i) {
    const float sunk = fract(frame.time * 0.55 + i / 3.0);
    const std::vector<Vec2> ring = rounded_outline(box.grown(-mix(0.1F, half * 0.85F, sunk)));
    for (std::size_t j = 0; j + 1 < ring.size(); ++j)
      painter.line(ring[j], ring[j + 1], 0.09F, mark.colour.faded(0.8F * (1 - sunk)));
  }
  painter.polyline(rim, 0.17F, 0.17F, mark.colour);
  for (int i = 0; i < 2; ++i) {
    const float place = fract(frame.time * 0.35 + i / 2.0) * float(rim.size() - 1);
    const std::size_t index = std::min(std::size_t(place), rim.size() - 2);
    painter.add_light(Art::spark,
                      {mix(rim[index], rim[index + 1], place - float(index)), {}, {0.55F, 0.55F}});
  }
  // The symbol stays on screen however long the teleporter is, with an arrow toward its exit.
  const Vec2 badge =
      box.grown(-half * 0.99F)
          .nearest(std::max(box.size().x, box.size().y) > 12 ? frame.view.centre() : centre);
  const float size = std::clamp(half, 0.6F, 1.0F);
  const Vec2 way = normalised(teleporter.exit - Vec2{0, body_height / 2} - badge);
  painter.sprite(mark.symbol, {badge, blend(mark.colour, {}, 0.45F), {size, size}});
  painter.sprite(Art::chevron, {badge + way * (size * (0.62F + 0.05F * wave(frame.time, 1.5))),
                                {},
                                Vec2{size, size} * 0.6F,
                                perpendicular(way)});
}

void draw_exit(Vec2 feet, const TeleporterMark& mark, const FrameContext& frame,
               WorldPainter& painter) {
  painter.fill(Box{feet - Vec2{0.7F, 2.4F}, feet + Vec2{0.7F, -0.1F}}, mark.colour.faded(0),
               mark.colour.faded(0.6F));
  for (int i = 0; i < 3; ++i) {
    const float rise = fract(frame.time * 0.5 + i / 3.0);
    const Vec2 middle = feet - Vec2{0, 0.2F + 2 * rise};
    painter.line(middle - Vec2{0.7F, 0}, middle + Vec2{0.7F, 0}, 0.08F,
                 mark.colour.faded(0.7F * (1 - rise)));
  }
  painter.sprite(Art::exit, {feet, mark.colour, {1.2F, 1.3F}});
  painter.sprite(mark.symbol, {feet - Vec2{0, 1.2F + 0.06F * wave(frame.time, 0.6)},
                               blend(mark.colour, {}, 0.45F),
                               {0.9F, 0.9F}});
}

}  // namespace

std::vector<TeleporterMark> teleporter_marks(const Map& map) {
  std::vector<TeleporterMark> marks;
  std::size_t used = 0;
  for (const Teleporter& teleporter : map.teleporters) {
    const auto earlier = std::span(map.teleporters).first(marks.size());
    const auto partner = std::ranges::find_if(earlier, [&](const Teleporter& other) {
      return other.exit == teleporter.exit ||
             (distance_to(other.box, teleporter.exit) <= beside_teleporter &&
              distance_to(teleporter.box, other.exit) <= beside_teleporter);
    });
    if (partner != earlier.end()) {
      marks.push_back(marks[std::size_t(partner - earlier.begin())]);
    } else {
      marks.push_back(
          {mark_colours[used % mark_colours.size()], mark_symbols[used % mark_symbols.size()]});
      ++used;
    }
  }
  return marks;
}

void draw_teleporters(std::span<const TeleporterMark> marks, const FrameContext& frame,
                      WorldPainter& painter) {
  const std::span<const Teleporter> teleporters = frame.map().teleporters;
  for (std::size_t i = 0; i < teleporters.size(); ++i) {
    const Vec2 exit = teleporters[i].exit;
    if (frame.in_view(exit) &&
        std::ranges::count(teleporters.first(i), exit, &Teleporter::exit) == 0)
      draw_exit(exit, marks[i], frame, painter);
  }
  for (std::size_t i = 0; i < teleporters.size(); ++i) {
    if (frame.in_view(teleporters[i].box)) draw_portal(teleporters[i], marks[i], frame, painter);
  }
}

std::vector<Teleport> TeleportDetector::update(const Scene& scene) {
  const Map& map = scene.terrain->map();
  // After a seek in a replay, the players have not gone from one place to the other.
  const bool continuous = std::abs(scene.state.tick() - tick_) < ticks_per_second / 2;
  tick_ = scene.state.tick();
  std::vector<Teleport> teleports;
  for (Seat seat = 0; seat < int(scene.state.players.size()); ++seat) {
    const Player& player = scene.state.players[seat];
    const Sighting now{player.present && player.alive, player.life,
                       player.known ? std::optional(player.body.position) : std::nullopt};
    const Sighting before = std::exchange(last_[seat], now);
    if (!continuous || !now.alive || !before.alive || now.life != before.life ||
        now.position == before.position) {
      continue;
    }
    const Teleporter* taken = nullptr;
    if (before.position && now.position) {
      taken = teleporter_between(map, *before.position, *now.position);
    } else {
      const auto found = std::ranges::find_if(map.teleporters, [&](const Teleporter& teleporter) {
        return (now.position ? distance(teleporter.exit, *now.position)
                             : distance_to(teleporter.box, *before.position)) < snapshot_travel;
      });
      if (found != map.teleporters.end()) taken = &*found;
    }
    if (taken != nullptr) {
      teleports.push_back(
          {seat, std::size_t(taken - map.teleporters.data()), before.position, now.position});
    }
  }
  return teleports;
}

}  // namespace rb::view
