#include "game/app/hud/markers.h"

#include <algorithm>

#include "game/movement/rope.h"

namespace rb::app {

void stack_apart(std::span<Box> boxes) {
  for (auto box = boxes.begin(); box != boxes.end(); ++box) {
    const auto in_the_way = [&](const Box& other) { return overlap(other, *box); };
    for (auto other = boxes.begin();
         (other = std::find_if(boxes.begin(), box, in_the_way)) != box;) {
      *box = box->moved({0, other->min.y - box->max.y - 0.5F});
    }
  }
}

void draw_name_plates(const HudContext& hud, const Scene& scene, const view::Camera& camera) {
  constexpr float bot_mark = 14;
  Painter& paint = hud.paint;
  std::vector<const Player*> shown;
  for (const Player& player : scene.state.players) {
    if (player.alive && player.known && &player != scene.state.player(scene.viewer) &&
        camera.world.contains(player.body.centre())) {
      shown.push_back(&player);
    }
  }
  std::ranges::stable_sort(shown, std::greater(),
                           [](const Player* player) { return player->body.position.y; });
  std::vector<Box> plates;
  for (const Player* player : shown) {
    const Vec2 above = camera.to_screen(player->body.position - Vec2{0, 2.1F}) / paint.scale();
    const float width =
        paint.width(player->identity.name, type::tiny) + (player->identity.bot ? bot_mark + 2 : 0);
    plates.push_back(box_around(above - Vec2{0, 6}, {width, 14}));
  }
  stack_apart(plates);
  for (std::size_t i = 0; i < shown.size(); ++i) {
    if (shown[i]->identity.bot)
      hud.icon(view::Art::bot, cut_left(plates[i], bot_mark, 2), Colour{}.faded(0.85F));
  }
  for (std::size_t i = 0; i < shown.size(); ++i) {
    paint.text(left_of(plates[i]), shown[i]->identity.name,
               {.type = type::tiny, .colour = name_colour(*shown[i]), .outlined = true});
  }
}

void draw_own_marker(Painter& paint, const Player& player, const view::Camera& camera) {
  const Vec2 above = camera.to_screen(player.body.position - Vec2{0, 2.5F}) / paint.scale();
  paint.arrow(above, {0, 9}, ink::night);
  paint.arrow(above, {0, 6}, ink::gold);
}

void draw_flag_markers(const HudContext& hud, const Scene& scene, const view::Camera& camera) {
  const auto mark = [&](Vec2 place, Team team, view::Art art) {
    if (camera.world.contains(place)) return;
    const Vec2 inside = inset(camera.world, 1.6F, 4.4F).nearest(place);
    const Vec2 at = camera.to_screen(inside) / hud.paint.scale();
    const Colour colour = view::team_colour(team);
    hud.paint.disc(at, 19, ink::glass);
    hud.paint.arrow(at + normalised(place - inside) * 25, normalised(place - inside) * 8, colour);
    hud.icon(art, box_around(at, {28, 28}), colour);
  };
  const Player* viewer = scene.state.player(scene.viewer);
  for (const Flag& flag : scene.state.flags) {
    mark(flag.position - Vec2{0, 1}, flag.team, view::Art::flag);
    if (viewer == nullptr || flag.carrier != scene.viewer) continue;
    for (const FlagBase& base : scene.terrain->map().flags) {
      if (base.team == viewer->team) mark(base.position, base.team, view::Art::pedestal);
    }
  }
}

std::optional<Vec2> hook_target(const Scene& scene, const Player& player) {
  std::vector<Target> targets;
  for (Seat seat = 0; seat < int(scene.state.players.size()); ++seat) {
    const Player& other = scene.state.players[seat];
    if (&other != &player && other.alive && other.known &&
        (scene.rules.friendly_fire || !are_allies(player, other))) {
      targets.push_back({seat, other.body.position});
    }
  }
  Body body = player.body;
  body.hook = {};
  do {
    swing(body, {button::hook, player.input.aim}, *scene.terrain, {scene.state.map_state, targets});
  } while (body.hook.state == HookState::flying);
  return body.hook.caught() ? std::optional(body.hook.tip) : std::nullopt;
}

void draw_crosshair(const HudContext& hud, const Scene& scene, const view::Camera& camera, Vec2 at,
                    float hit) {
  Painter& paint = hud.paint;
  at = at / paint.scale();
  const Player* player = scene.state.player(scene.viewer);
  const bool alive = player != nullptr && player->alive;
  const std::optional<Vec2> target = alive ? hook_target(scene, *player) : std::nullopt;
  for (const auto& [extra, colour] :
       {std::pair{2.5F, ink::night.faded(0.8F)}, {0.0F, target ? ink::gold : ink::text}}) {
    paint.disc(at, 1.8F + extra / 2, colour);
    // The ring shows that the hook would catch, also to players who cannot tell the colours apart.
    if (target) paint.arc(at, 10, 0, 1, colour, 2 + extra);
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
      paint.line(at + way * (target ? 10 : 7), at + way * (14 + extra / 2), colour, 2 + extra);
    }
  }
  if (target && !player->body.hook.out())
    paint.arc(camera.to_screen(*target) / paint.scale(), 5, 0, 1, ink::gold.faded(0.75F), 2);
  if (alive && player->loadout.reload_ticks > 0) {
    const float done =
        1 - float(player->loadout.reload_ticks) / float(spec(player->loadout.held).reload_ticks);
    paint.arc(at, 20, -0.25F, saturate(done) - 0.25F, ink::text.faded(0.8F), 3);
  }
  for (const Vec2 way : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
    if (hit > 0)
      paint.line(at + way * (15 - 5 * hit), at + way * (21 - 4 * hit),
                 ink::bad.faded(saturate(hit * 2)), 3.5F);
  }
}

}  // namespace rb::app
