#include "game/app/hud/death_card.h"

#include <algorithm>

#include "game/world/race.h"

namespace rb::app {
namespace {

constexpr float death_card_seconds = 3.4F;
/// From either edge of the canvas. After the respawn the card shows only if it fits between them.
constexpr float gauges_width = 320;
/// After the respawn the card stays only this long, which is enough to finish reading it.
constexpr float death_card_lingering_seconds = 0.9F;

/// At the very bottom it hides none of a killcam's action.
Box death_card_box(const Painter& paint, Vec2 size) {
  const Box canvas = paint.canvas();
  return box_around({canvas.centre().x, canvas.max.y - 6 - size.y / 2}, size);
}

void draw_killer_vitals(const HudContext& hud, Box row, KillerVitals vitals) {
  Painter& paint = hud.paint;
  if (vitals.health == 0) {
    paint.text(left_of(row), "who died too", {type::small, ink::dim});
    return;
  }
  const auto gauge = [&](view::Art art, int value, int full, Colour colour) {
    hud.icon(art, cut_left(row, 18, 4));
    paint.text(left_of(cut_left(row, 28)), std::to_string(value), {type::label, colour});
    Box bar = inset(cut_left(row, 44, 10), 0, 6);
    paint.slab(bar, ink::edge);
    paint.slab(cut_left(bar, bar.size().x * saturate(float(value) / float(full))), colour);
  };
  gauge(view::Art::health, vitals.health, max_health, vitals.health <= 30 ? ink::bad : ink::good);
  if (vitals.armor > 0) gauge(view::Art::armor, vitals.armor, max_armor, ink::armor);
}

void draw_killer(const HudContext& hud, Box box, const DeathCard::Killer& killer,
                 const Event& death) {
  Painter& paint = hud.paint;
  paint.fill(box, ink::panel, 8);
  paint.outline(box, killer.name_colour.faded(0.7F), 8, 1.5F);
  box = inset(box, 10, 7);
  const Box figure = cut_left(box, 76, 6);
  hud.portrait({figure.centre().x, figure.max.y}, 54, killer.colours, killer.identity.outfit,
               death.cause == Cause::weapon ? death.weapon : Weapon::blaster);
  if (death.killer) draw_killer_vitals(hud, cut_bottom(box, 20), *death.killer);
  hud.icon(view::art_of(death.cause, death.weapon),
           box_around(cut_right(box, 60, 6).centre(), {60, 36}));
  paint.text(left_of(box) - Vec2{0, 16}, "FRAGGED BY", {type::tiny, ink::dim});
  paint.text(left_of(box) + Vec2{0, 6}, killer.identity.name,
             {type::large, killer.name_colour, Align::left, box.size().x});
}

}  // namespace

std::string_view own_death_text(Cause cause) {
  switch (cause) {
    case Cause::weapon:
      return "You blew yourself up";
    case Cause::fall:
      return "You hit the ground too hard";
    case Cause::lava:
      return "You fell into lava";
    case Cause::pit:
      return "You fell off the world";
    case Cause::hazard:
      return "You were burned";
    case Cause::crushed:
      return "You were crushed";
    case Cause::forfeit:
      return "You left the fight";
    case Cause::bite:
      return "The zombies got you";
    case Cause::zone:
      return "The arena closed on you";
  }
  return "You died";
}

void DeathCard::update(const Scene& scene, float seconds) {
  age_ += seconds;
  const Player* self = scene.state.player(scene.self);
  // The news of a death can come a moment before the state that shows it.
  if (!respawned_ && self != nullptr && self->alive && age_ > 0.3F) {
    respawned_ = true;
    age_ = std::max(age_, death_card_seconds - death_card_lingering_seconds);
  }
  if (age_ > death_card_seconds) death_.reset();
  // A racer is back in half a second.
  if (self == nullptr || is_race(scene.rules.mode)) return;
  for (const Event& event : scene.events) {
    if (event.kind != EventKind::died) continue;
    latest_ = event.target == scene.self;
    if (!latest_) continue;
    age_ = 0;
    respawned_ = false;
    killer_.reset();
    death_ = event;
    const Player* killer = scene.state.player(event.actor);
    if (killer != nullptr && killer != self)
      killer_ = {killer->identity, view::colours_of(scene, *killer), name_colour(scene, *killer)};
  }
  // The match's last frag is about to be shown again, and this card would be mistaken for its own.
  if (is_finished(scene.state.phase) && !latest_) death_.reset();
}

void DeathCard::draw(const HudContext& hud) const {
  Painter& paint = hud.paint;
  if (!death_) return;
  const Painter::Fade fade(paint, fade_in_out(age_, death_card_seconds));
  const auto has_room = [&](const Box& box) { return !respawned_ || box.min.x > gauges_width; };
  if (killer_) {
    const float name = std::clamp(paint.width(killer_->identity.name, type::large), 140.0F, 260.0F);
    const Box box = death_card_box(paint, {name + 168, 82});
    if (has_room(box)) draw_killer(hud, box, *killer_, *death_);
    return;
  }
  const bool killer_left = death_->actor != no_seat && death_->actor != death_->target;
  const std::string_view text = killer_left ? "You were fragged" : own_death_text(death_->cause);
  Box box = death_card_box(paint, {paint.width(text, type::body) + 130, 52});
  if (!has_room(box)) return;
  paint.slab(box, ink::panel);
  box = inset(box, 24, 6);
  hud.icon(view::art_of(death_->cause, death_->weapon), cut_right(box, 64));
  paint.text(left_of(box), text);
}

}  // namespace rb::app
