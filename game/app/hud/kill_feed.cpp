#include "game/app/hud/kill_feed.h"

#include <fmt/format.h>

#include <deque>

#include "game/view/view_math.h"
#include "game/world/game_mode.h"

namespace rb::app {
namespace {

constexpr float feed_seconds = 6;
constexpr float banner_seconds = 2;
constexpr float damage_indicator_seconds = 0.9F;

template <class Item>
void keep_latest(std::deque<Item>& items, Item item, std::size_t most) {
  items.push_back(std::move(item));
  if (items.size() > most) items.pop_front();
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
      return "A zombie got you";
    case Cause::zone:
      return "You were caught outside the circle";
  }
  return "You died";
}

KillFeed::Name KillFeed::name_of(const WorldState& state, Seat seat) {
  const Player* player = state.player(seat);
  return player != nullptr ? Name{player->identity.name, name_colour(*player)} : Name{};
}

void KillFeed::add_death(const Event& event, const Scene& scene) {
  const bool alone = event.actor == no_seat || event.actor == event.target;
  const bool is_victim = event.target == scene.viewer;
  const bool scored = !alone && event.actor == scene.viewer;
  const Frag frag{alone ? Name{} : name_of(scene.state, event.actor),
                  view::art_of(event.cause, event.weapon), name_of(scene.state, event.target),
                  is_victim || scored, now_};
  keep_latest(frags_, frag, 6);
  if (scored) keep_latest(banners_, {"You fragged " + frag.victim.text, ink::text, now_}, 3);
  if (!is_victim) return;
  own_death_ = frag;
  own_death_text_ = alone ? own_death_text(event.cause) : "Fragged by";
}

void KillFeed::add_event(const Event& event, const Scene& scene) {
  using enum EventKind;
  const auto banner = [&](std::string text, Colour colour) {
    keep_latest(banners_, {std::move(text), colour, now_}, 3);
  };
  const bool own = event.actor == scene.viewer && event.actor != no_seat;
  const std::string who = own ? "You" : name_of(scene.state, event.actor).text;
  if (event.kind == died) add_death(event, scene);
  if (event.kind == hurt && own && event.target != event.actor) hit_at_ = now_;
  if (event.kind == hurt && event.target == scene.viewer) {
    keep_latest(damage_taken_,
                {event.cause == Cause::weapon ? -direction(event.aim) : Vec2{0, 1}, now_}, 6);
  }
  if (own && event.kind == assisted) banner("Assist", ink::dim);
  if (own && event.kind == multi_kill)
    banner(event.amount == 2   ? "DOUBLE FRAG"
           : event.amount == 3 ? "TRIPLE FRAG"
                               : "RAMPAGE",
           ink::gold);
  if (event.kind == streak)
    banner(fmt::format("{} fragged {} in a row", who, event.amount), ink::gold);
  if (own && event.kind == team_changed && event.team != Team::none) {
    banner(fmt::format("You now play for {}", team_name(event.team)),
           view::team_colour(event.team));
  }
  if (event.kind >= flag_taken && event.kind <= flag_captured) {
    constexpr std::array verbs{"took", "dropped", "returned", "captured"};
    banner(who.empty()
               ? fmt::format("The {} flag is back", team_name(event.team))
               : fmt::format("{} {} the {} flag", who, verbs[int(event.kind) - int(flag_taken)],
                             team_name(event.team)),
           blend(view::team_colour(event.team), {}, 0.35F));
  }
  if (event.kind == phase_changed && Phase(event.amount) == Phase::playing)
    banner("FIGHT!", ink::ember);
  if (event.kind == phase_changed && Phase(event.amount) == Phase::sudden_death)
    banner("SUDDEN DEATH", ink::bad);
}

void KillFeed::update(const Scene& scene, float seconds) {
  now_ += seconds;
  const Player* viewer = scene.state.player(scene.viewer);
  if (own_death_ && viewer != nullptr && viewer->alive && age(own_death_->at) > 0.3F)
    own_death_.reset();
  for (const Event& event : scene.events) add_event(event, scene);
}

void KillFeed::draw_feed(const HudContext& hud) const {
  Painter& paint = hud.paint;
  Box area = paint.canvas().grown(-18);
  for (const Frag& frag : frags_) {
    if (age(frag.at) > feed_seconds) continue;
    const Painter::Fade fade(paint, fade_in_out(age(frag.at), feed_seconds));
    const float killer = paint.width(frag.killer.text, type::label);
    const float victim = paint.width(frag.victim.text, type::label);
    Box strip = cut_top(area, 26, 3).moved({30 * (1 - ease_out(age(frag.at) * 5)), 0});
    Box box = cut_right(strip, killer + victim + 76);
    paint.slab(box, frag.own ? rgb(0x6B2E14, 0.85F) : ink::glass);
    box = inset(box, 12, 0);
    paint.text(left_of(cut_left(box, killer, 4)), frag.killer.text,
               {type::label, frag.killer.colour});
    hud.icon(frag.icon, inset(cut_left(box, 44, 4), 0, 2));
    paint.text(left_of(box), frag.victim.text, {type::label, frag.victim.colour});
  }
}

void KillFeed::draw_damage_indicators(const HudContext& hud, const Player& viewer,
                                      const view::Camera& camera) const {
  Painter& paint = hud.paint;
  const Vec2 centre = camera.to_screen(viewer.body.centre()) / paint.scale();
  for (const auto& [source, at] : damage_taken_) {
    const float left = 1 - age(at) / damage_indicator_seconds;
    if (left <= 0) continue;
    const float angle = view::angle_of(source) / (2 * view::pi);
    paint.arc(centre, 62, angle - 0.07F, angle + 0.07F, ink::bad.faded(left), 5);
    paint.arrow(centre + source * 70, source * 7, ink::bad.faded(left));
  }
}

void KillFeed::draw_own_death(const HudContext& hud) const {
  Painter& paint = hud.paint;
  const Painter::Fade fade(paint, fade_in_out(age(own_death_->at), 3));
  const Name& killer = own_death_->killer;
  const float width =
      paint.width(own_death_text_, type::body) + paint.width(killer.text, type::large) + 130;
  Box box =
      box_around(paint.canvas().centre() + Vec2{0, paint.canvas().size().y * 0.24F}, {width, 52});
  paint.slab(box, ink::panel);
  box = inset(box, 24, 6);
  hud.icon(own_death_->icon, cut_right(box, 64));
  const float used = paint.text(left_of(box), own_death_text_,
                                {type::body, killer.text.empty() ? ink::text : ink::dim});
  paint.text(left_of(box, used + 10), killer.text, {type::large, killer.colour});
}

void KillFeed::draw(const HudContext& hud, const Scene& scene, const view::Camera& camera) const {
  Painter& paint = hud.paint;
  draw_feed(hud);
  if (is_finished(scene.state.phase)) return;
  if (const Player* viewer = scene.state.player(scene.viewer); viewer != nullptr && viewer->alive)
    draw_damage_indicators(hud, *viewer, camera);
  if (own_death_) draw_own_death(hud);
  Vec2 at{paint.canvas().centre().x, paint.canvas().size().y * 0.17F};
  for (const Banner& banner : banners_) {
    if (age(banner.at) > banner_seconds) continue;
    const Painter::Fade fade(paint, fade_in_out(age(banner.at), banner_seconds));
    paint.text(at, banner.text,
               {type::large.scaled(1.3F - 0.3F * ease_out(age(banner.at) * 6)), banner.colour,
                Align::centre, 800, true});
    at.y += 34;
  }
}

}  // namespace rb::app
