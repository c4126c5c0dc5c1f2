#include "game/app/hud/notices.h"

#include <algorithm>
#include <deque>

#include "game/view/view_math.h"

namespace rb::app {
namespace {

constexpr float feed_seconds = 6;
constexpr float damage_indicator_seconds = 0.9F;

template <class Item>
void keep_latest(std::deque<Item>& items, Item item, std::size_t most) {
  items.push_back(std::move(item));
  if (items.size() > most) items.pop_front();
}

/// A bite comes from the nearest zombie, and the map's own damage from below.
Vec2 way_to_source(const Event& hurt, const WorldState& state) {
  if (hurt.cause == Cause::weapon) return -direction(hurt.aim);
  std::optional<Vec2> nearest;
  for (const Walker& walker : state.walkers) {
    const Vec2 offset = walker.body.centre() - hurt.position;
    if (hurt.cause == Cause::bite && walker.kind == WalkerKind::zombie &&
        (!nearest || length(offset) < length(*nearest)))
      nearest = offset;
  }
  return nearest ? Vec2{nearest->x < 0 ? -1.0F : 1.0F, 0} : Vec2{0, 1};
}

}  // namespace

HudNotices::Name HudNotices::name_of(const Scene& scene, Seat seat) {
  const Player* player = scene.state.player(seat);
  return player != nullptr ? Name{player->identity.name, name_colour(scene, *player)} : Name{};
}

void HudNotices::add_death(const Event& event, const Scene& scene) {
  // A racer is back in half a second, and its falls are nobody else's business.
  if (is_race(scene.rules.mode)) return;
  const bool alone = event.actor == no_seat || event.actor == event.target;
  const bool is_victim = event.target == scene.self;
  const bool scored = !alone && event.actor == scene.self;
  const Frag frag{alone ? Name{} : name_of(scene, event.actor),
                  view::art_of(event.cause, event.weapon), name_of(scene, event.target),
                  is_victim || scored, now_};
  keep_latest(frags_, frag, 6);
}

void HudNotices::add_event(const Event& event, const Scene& scene) {
  if (event.kind == EventKind::died) add_death(event, scene);
  if (event.kind != EventKind::hurt || scene.viewer == no_seat) return;
  if (event.actor == scene.viewer && event.target != event.actor) hit_at_ = now_;
  if (event.target == scene.viewer && event.cause != Cause::zone)
    keep_latest(damage_taken_, {way_to_source(event, scene.state), now_}, 6);
}

void HudNotices::update(const Scene& scene, float seconds) {
  if (terrain_ != scene.terrain) {
    *this = {};
    terrain_ = scene.terrain;
  }
  now_ += seconds;
  for (const Event& event : scene.events) add_event(event, scene);
  announcements_.update(scene, seconds);
  damage_numbers_.update(scene, seconds);
  death_card_.update(scene, seconds);
  signs_.update(scene, seconds);
}

Box HudNotices::draw_kill_feed(const HudContext& hud) const {
  Painter& paint = hud.paint;
  const bool cramped = is_cramped(paint);
  const Type font = cramped ? type::tiny : type::label;
  const float height = cramped ? 21 : 26;
  const float longest_name = cramped ? 84 : 200;
  const int rows =
      std::min(int(std::ranges::count_if(
                   frags_, [&](const Frag& frag) { return age(frag.at) <= feed_seconds; })),
               cramped ? 3 : int(frags_.size()));
  Box area = paint.canvas().grown(-18);
  // Without room beside the scores it goes under them, or else over the weapons, clear of banners.
  if (area.size().x < 1200) area.min.y = 76;
  if (is_narrow(paint))
    area.min.y = paint.canvas().max.y - gauges_height - (height + 3) * float(rows);
  Box used{{area.max.x, area.min.y}, {area.max.x, area.min.y}};
  for (auto latest = frags_.end() - rows; latest != frags_.end(); ++latest) {
    const Frag& frag = *latest;
    const Painter::Fade fade(paint, fade_in_out(age(frag.at), feed_seconds));
    const float killer = std::min(paint.width(frag.killer.text, font), longest_name);
    const float victim = std::min(paint.width(frag.victim.text, font), longest_name);
    Box strip = cut_top(area, height, 3).moved({30 * (1 - ease_out(age(frag.at) * 5)), 0});
    Box box = cut_right(strip, killer + victim + 76);
    used = enclosing(used, box);
    paint.slab(box, frag.own ? rgb(0x6B2E14, 0.85F) : ink::glass);
    box = inset(box, 12, 0);
    paint.text(left_of(cut_left(box, killer, 4)), frag.killer.text,
               {font, frag.killer.colour, Align::left, killer});
    hud.icon(frag.icon, inset(cut_left(box, 44, 4), 0, 2));
    paint.text(left_of(box), frag.victim.text, {font, frag.victim.colour, Align::left, victim});
  }
  return used;
}

void HudNotices::draw_damage_indicators(const HudContext& hud, const Player& viewer,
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

void HudNotices::draw_damage_and_death(const HudContext& hud, const Scene& scene,
                                       const view::Camera& camera) const {
  if (const Player* viewer = scene.state.player(scene.viewer); viewer != nullptr && viewer->alive)
    draw_damage_indicators(hud, *viewer, camera);
  draw_death_card(hud);
}

}  // namespace rb::app
