#include "game/app/hud/pointers.h"

#include <fmt/format.h>

#include <algorithm>

#include "game/view/course.h"
#include "game/view/helicopter.h"
#include "game/view/zone.h"

namespace rb::app {
namespace {

constexpr float badge_reach = 36;

void add_flag_pointers(const Scene& scene, std::vector<Pointer>& pointers) {
  const Player* viewer = scene.state.player(scene.viewer);
  for (const Flag& flag : scene.state.flags) {
    pointers.push_back({flag.position - Vec2{0, 1}, view::Art::flag, view::team_colour(flag.team)});
    if (viewer == nullptr || flag.carrier != scene.viewer) continue;
    for (const FlagBase& base : scene.terrain->map().flags) {
      if (base.team == viewer->team)
        pointers.push_back({base.position, view::Art::pedestal, view::team_colour(base.team)});
    }
  }
}

}  // namespace

std::vector<Pointer> pointers_of(const Scene& scene) {
  using enum Helicopter::Status;
  const WorldState& state = scene.state;
  const Map& map = scene.terrain->map();
  std::vector<Pointer> pointers;
  add_flag_pointers(scene, pointers);
  if (const Helicopter& helicopter = state.outbreak.helicopter;
      helicopter.status == coming || helicopter.status == boarding) {
    pointers.push_back({helicopter.landing - Vec2{0, 1}, view::Art::helicopter_icon,
                        helicopter.status == boarding ? view::rescue_green : ink::text,
                        fmt::format("{} s", seconds_until(state, helicopter.ends))});
  }
  if (const Racer* racer = state.racer(scene.viewer)) {
    if (const std::optional<Box> gate = view::next_gate(map, *racer)) {
      const bool goal = racer->next_checkpoint >= std::ssize(map.checkpoints);
      pointers.push_back({gate->nearest(state.players[scene.viewer].body.centre()),
                          goal ? view::Art::goal_flag : view::Art::stopwatch,
                          goal ? Colour{} : view::next_gate_colour,
                          goal ? "Goal" : std::to_string(racer->next_checkpoint + 1)});
    }
  }
  if (view::is_zone_announced(state))
    pointers.push_back({state.round.zone.centre, view::Art::mark_circle, ink::good, "Safe"});
  return pointers;
}

Box pointer_box(Vec2 place, const view::Camera& camera, float scale, std::span<const Box> taken) {
  const Box screen{camera.screen.min / scale, camera.screen.max / scale};
  const Box edge{screen.min + Vec2{badge_reach + 4, top_bar_height + badge_reach},
                 screen.max - Vec2{badge_reach + 4, gauges_height + badge_reach}};
  const Vec2 wanted = edge.nearest(camera.to_screen(place) / scale);
  Box box = Box{wanted, wanted}.grown(badge_reach);
  const bool upper = wanted.y < edge.centre().y;
  for (std::size_t tries = 0; tries < taken.size(); ++tries) {
    const auto other =
        std::ranges::find_if(taken, [&](const Box& each) { return overlap(each, box); });
    if (other == taken.end()) break;
    box = box.moved({0, upper ? other->max.y - box.min.y + 1 : other->min.y - box.max.y - 1});
  }
  return box;
}

void draw_pointers(const HudContext& hud, const Scene& scene, const view::Camera& camera,
                   std::vector<Box> taken) {
  Painter& paint = hud.paint;
  for (const Pointer& pointer : pointers_of(scene)) {
    if (camera.world.contains(pointer.place)) continue;
    const Vec2 at =
        taken.emplace_back(pointer_box(pointer.place, camera, paint.scale(), taken)).centre();
    const Vec2 way = normalised(camera.to_screen(pointer.place) / paint.scale() - at);
    // The badge and its tip make a teardrop, whose direction is plain at any angle.
    for (const auto& [size, colour] : {std::pair{1.1F, ink::night}, {1.0F, pointer.colour}}) {
      const Vec2 side = Vec2{-way.y, way.x} * (15 * size);
      paint.polygon({at + way * (37 * size), at + way * 12 + side, at + way * 12 - side}, colour);
    }
    paint.disc(at, 21, ink::night);
    paint.arc(at, 20, 0, 1, pointer.colour, 2);
    hud.icon(pointer.art, box_around(at, {30, 30}), pointer.colour);
    paint.text(at + Vec2{0, way.y > 0.5F ? -31.0F : 31.0F}, pointer.caption,
               {type::label, ink::text, Align::centre, 80, true});
  }
}

}  // namespace rb::app
