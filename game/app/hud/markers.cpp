#include "game/app/hud/markers.h"

#include <algorithm>

#include "game/movement/rope.h"
#include "game/view/outfit_art.h"
#include "game/world/race.h"

namespace rb::app {
namespace {

/// Just clear of the player's helmet, in units of layout.
Vec2 over_helmet(const Painter& paint, const Player& player, const view::Camera& camera) {
  const float height = view::figure_height(player.identity.outfit) + 0.2F;
  return camera.to_screen(player.body.position - Vec2{0, height}) / paint.scale();
}

}  // namespace

void stack_apart(std::span<Box> boxes) {
  for (auto box = boxes.begin(); box != boxes.end(); ++box) {
    const auto in_the_way = [&](const Box& other) { return overlap(other, *box); };
    for (auto other = boxes.begin();
         (other = std::find_if(boxes.begin(), box, in_the_way)) != box;) {
      *box = box->moved({0, other->min.y - box->max.y - 0.5F});
    }
  }
}

void draw_name_plates(const HudContext& hud, const Scene& scene, const view::Camera& camera,
                      std::span<const Seat> marked) {
  constexpr float bot_mark = 14;
  Painter& paint = hud.paint;
  std::vector<const Player*> shown;
  for (Seat seat = 0; seat < std::ssize(scene.state.players); ++seat) {
    const Player& player = scene.state.players[seat];
    const bool has_marker = seat == scene.self || std::ranges::count(marked, seat) > 0;
    if (player.alive && player.known && !has_marker &&
        camera.world.contains(player.body.centre())) {
      shown.push_back(&player);
    }
  }
  std::ranges::stable_sort(shown, std::greater(),
                           [](const Player* player) { return player->body.position.y; });
  std::vector<Box> plates;
  for (const Player* player : shown) {
    const Vec2 above = over_helmet(paint, *player, camera);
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
               {.type = type::tiny, .colour = name_colour(scene, *shown[i]), .outlined = true});
  }
}

void draw_ghost_labels(Painter& paint, std::span<const view::Ghost> ghosts,
                       const view::Camera& camera) {
  std::vector<Box> plates;
  // They go under the feet, where they cover neither a name plate nor the own marker.
  for (const view::Ghost& ghost : ghosts) {
    const Vec2 below = camera.to_screen(ghost.body.position) / paint.scale() + Vec2{0, 12};
    Box plate = box_around(below, {paint.width(ghost.label, type::tiny), 14});
    for (const Box& other : plates) {
      if (overlap(other, plate)) plate = plate.moved({0, other.max.y - plate.min.y});
    }
    plates.push_back(plate);
    if (camera.world.contains(ghost.body.centre()))
      paint.text(left_of(plate), ghost.label,
                 {.type = type::tiny, .colour = ghost.colour(), .outlined = true});
  }
}

void draw_own_marker(Painter& paint, const Player& player, const view::Camera& camera,
                     Colour colour, std::string_view label) {
  const float size = 1 + 0.8F * saturate(float(player.vitals.shield_ticks) / 20);
  const Vec2 above = over_helmet(paint, player, camera) - Vec2{0, 1 + 9 * size};
  paint.arrow(above, {0, 10.5F * size}, ink::night);
  paint.arrow(above, {0, 7 * size}, colour);
  paint.text(above - Vec2{0, 8 + 6.5F * size}, label,
             {type::label, colour, Align::centre, 80, true});
}

std::optional<Vec2> hook_target(const Scene& scene, const Player& player) {
  std::vector<Target> targets;
  for (Seat seat = 0; seat < int(scene.state.players.size()); ++seat) {
    const Player& other = scene.state.players[seat];
    if (!is_race(scene.rules.mode) && &other != &player && other.alive && other.known &&
        (scene.rules.friendly_fire || !are_allies(player, other))) {
      targets.push_back({seat, other.body.position});
    }
  }
  for (int index = 0; index < std::ssize(scene.state.walkers); ++index) {
    const Walker& walker = scene.state.walkers[index];
    if (walker.kind != WalkerKind::none)
      targets.push_back({walker_id(index), walker.body.position});
  }
  const Surroundings around{map_state_of(scene.state, scene.viewer), targets};
  Body body = player.body;
  body.hook = {};
  do {
    swing(body, {button::hook, player.input.aim}, *scene.terrain, around);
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
