#include "game/app/play/emote_wheel.h"

#include "game/view/outfit_art.h"
#include "game/view/view_math.h"

namespace rb::app {
namespace {

constexpr float wheel_dead_zone = 0.4F;

/// The first emote is at the top, and the rest follow clockwise.
std::optional<Emote> emote_toward(Vec2 way) {
  if (length(way) < wheel_dead_zone) return {};
  const float turns = view::angle_of(way) / (2 * view::pi) + 1.25F;
  return Emote(std::lround(turns * emote_count) % emote_count);
}

}  // namespace

std::optional<Emote> EmoteWheel::update(bool held, Vec2 direction) {
  // A stick is often let go together with the button, so the release goes by the frame before.
  const std::optional<Emote> chosen = held ? std::nullopt : emote_toward(direction_);
  open_ = held;
  direction_ = held ? direction : Vec2{};
  return chosen;
}

void EmoteWheel::draw(const HudContext& hud) const {
  if (!open_) return;
  Painter& paint = hud.paint;
  const Vec2 centre = paint.canvas().centre();
  const std::optional<Emote> chosen = emote_toward(direction_);
  paint.arc(centre, radius, 0, 1, ink::glass.faded(0.5F), 10);
  for (int index = 0; index < emote_count; ++index) {
    const bool lit = chosen == Emote(index);
    const float turns = float(index) / emote_count - 0.25F;
    const Vec2 at = centre + view::heading(2 * view::pi * turns) * radius;
    paint.disc(at, lit ? 42 : 35, lit ? ink::ember : ink::panel);
    hud.icon(view::art_of(Emote(index)), box_around(at, Vec2{1, 1} * (lit ? 62 : 48)));
  }
  const Vec2 pointer = centre + direction_ * (66 / std::max(length(direction_), 1.0F));
  paint.disc(pointer, 6, ink::night);
  paint.disc(pointer, 4, ink::text);
  paint.text(centre + Vec2{0, radius + 56},
             chosen ? emote_titles[int(*chosen)] : "Point, then let go",
             {type::strong, chosen ? ink::text : ink::dim, Align::centre, 300, true});
}

}  // namespace rb::app
