#include "game/app/hud/hud_context.h"

#include <fmt/format.h>

#include "game/world/race.h"

namespace rb::app {

void HudContext::part(view::Art art, Vec2 pivot, float tile, Colour tint) const {
  const Box bounds = icons.bounds(art);
  icon(art, {pivot + bounds.min * tile, pivot + bounds.max * tile}, tint);
}

void HudContext::portrait(Vec2 feet, float height, const view::PlayerColours& colours,
                          Weapon weapon) const {
  using view::Art;
  const float tile = height / 1.9F;
  const auto put = [&](Art art, Vec2 at, Colour tint = {}) {
    part(art, feet + at * tile, tile, tint);
  };
  for (const float x : {0.13F, -0.15F}) {
    for (const auto& [width, colour] :
         {std::pair{0.28F, view::ink}, {0.15F, colours.suit.shaded(0.8F)}}) {
      paint.line(feet + Vec2{x, -0.45F} * tile, feet + Vec2{x, -0.1F} * tile, colour, width * tile);
    }
    put(Art::boot, {x, 0}, colours.scarf);
  }
  put(Art::torso, {0, -0.6F}, colours.suit);
  put(Art::helmet, {0.02F, -1.24F}, colours.suit);
  put(Art::visor, {0.14F, -1.22F});
  for (const float x : {0.06F, 0.31F}) put(Art::eye, {x, -1.2F});
  put(Art::collar, {0, -0.8F}, colours.scarf);
  put(view::art_of(weapon), {0.12F, -0.52F});
  put(Art::hand, {0.28F, -0.42F}, ink::text);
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
  const Lead lead = game_mode(scene.rules.mode).lead(scene.state);
  if (lead.score <= 0 || lead.score != scene.rules.score_limit - 1) return "";
  if (lead.tied()) return "The leaders need one more";
  if (lead.team != Team::none)
    return fmt::format("The {} team needs one more", team_name(lead.team));
  return subject(scene, lead.seat) +
         (lead.seat == scene.self ? " need one more" : " needs one more");
}

void draw_status_line(Painter& paint, float y, std::string_view text, Colour colour) {
  if (text.empty()) return;
  const Box box =
      box_around({paint.canvas().centre().x, y}, {paint.width(text, type::label) + 24, 21});
  paint.slab(box, ink::glass);
  paint.text(box.centre(), text, {type::label, colour, Align::centre});
}

}  // namespace rb::app
