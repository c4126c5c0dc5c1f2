#include "game/app/hud/hud_context.h"

#include <fmt/format.h>

#include "game/view/lead_tracker.h"
#include "game/view/outfit_art.h"
#include "game/world/race.h"

namespace rb::app {

void HudContext::part(view::Art art, Vec2 pivot, float tile, Colour tint) const {
  const Box bounds = icons.bounds(art);
  icon(art, {pivot + bounds.min * tile, pivot + bounds.max * tile}, tint);
}

void HudContext::head(Vec2 centre, float height, const view::PlayerColours& colours,
                      const Outfit& outfit) const {
  // The standard helmet is one tile tall.
  for (const view::Art layer : view::helmet_art(outfit).layers)
    part(layer, centre, height, view::tint_of(layer, colours));
  const view::VisorArt& visor = view::visor_art(outfit);
  part(visor.art, centre + Vec2{0.12F, 0.02F} * height, height);
  const Vec2 eye = icons.bounds(view::Art::eye).size() * height;
  const Vec2 size{eye.x * visor.eye_scale.x, eye.y * visor.eye_scale.y};
  for (const float ahead : visor.eyes) {
    const Box box = box_around(centre + Vec2{0.165F + ahead, 0.03F} * height, size);
    platform::Sprite stretched =
        icons.sprite(view::Art::eye, std::max(size.x, size.y) * paint.scale());
    stretched.aspect = size.x / size.y;
    paint.sprite(stretched, box, visor.eye_colour);
  }
}

Vec2 HudContext::portrait(Vec2 feet, float height, const view::PlayerColours& colours,
                          const Outfit& outfit, Weapon weapon) const {
  using view::Art;
  const float tile = height / view::figure_height({});
  const auto put = [&](Art art, Vec2 at, Colour tint = {}) {
    part(art, feet + at * tile, tile, tint);
  };
  if (const std::optional<Art> trinket = view::trinket_art(outfit).art)
    put(*trinket, view::chest_offset, colours.scarf);
  for (const float x : {0.13F, -0.15F}) {
    for (const auto& [width, colour] :
         {std::pair{0.28F, view::ink}, {0.15F, colours.suit.shaded(0.8F)}}) {
      paint.line(feet + Vec2{x, -0.45F} * tile, feet + Vec2{x, -0.1F} * tile, colour, width * tile);
    }
    put(Art::boot, {x, 0}, colours.scarf);
  }
  put(Art::torso, view::chest_offset, colours.suit);
  head(feet + view::head_offset * tile, tile, colours, outfit);
  put(Art::collar, {0, -0.8F}, colours.scarf);
  put(view::art_of(weapon), {0.12F, -0.52F});
  put(Art::hand, {0.28F, -0.42F}, ink::text);
  return feet + Vec2{view::head_offset.x, -view::figure_height(outfit)} * tile;
}

Colour name_colour(const Scene& scene, const Player& player) {
  const Colour suit = view::colours_of(scene, player).suit;
  return blend(suit, {}, std::max(0.2F, 0.8F - suit.luma()));
}

std::string ordinal(int place) {
  constexpr std::array endings{"th", "st", "nd", "rd"};
  return fmt::format("{}{}", place,
                     place % 10 <= 3 && place / 10 != 1 ? endings[place % 10] : "th");
}

std::string subject(const Scene& scene, Seat seat) {
  const Player* player = scene.state.player(seat);
  return player == nullptr ? "" : seat == scene.self ? "You" : player->identity.name;
}

std::string counted(int number, std::string_view thing) {
  return fmt::format("{} {}{}", number, thing, number == 1 ? "" : "s");
}

int accuracy(const Score& score) {
  return score.shots > 0 ? int(100.0 * score.hits / score.shots) : 0;
}

int seconds_until(const WorldState& state, Tick tick) {
  return tick <= state.tick()
             ? 0
             : int((tick - state.tick() + ticks_per_second - 1) / ticks_per_second);
}

std::string best_time_text(const WorldState& state, Seat seat) {
  const Racer* racer = state.racer(seat);
  return racer != nullptr && racer->best_ticks > 0 ? race_time_text(racer->best_ticks) : "\u2013";
}

std::string match_point_text(const Scene& scene) {
  if (!view::is_match_point(scene)) return "";
  const Lead lead = game_mode(scene.rules.mode).lead(scene.state);
  if (lead.tied()) return "The leaders need one more";
  if (lead.team != Team::none)
    return fmt::format("The {} team needs one more", team_name(lead.team));
  return subject(scene, lead.seat) +
         (lead.seat == scene.self ? " need one more" : " needs one more");
}

void draw_status_line(Painter& paint, float y, std::string_view text, Colour colour) {
  if (text.empty()) return;
  const float width = std::min(paint.width(text, type::label), paint.canvas().size().x - 48);
  const Box box = box_around({paint.canvas().centre().x, y}, {width + 24, 21});
  paint.slab(box, ink::glass);
  paint.text(box.centre(), text, {type::label, colour, Align::centre, width});
}

}  // namespace rb::app
