#include "game/app/hud/outbreak_hud.h"

#include <fmt/format.h>

#include <algorithm>

#include "game/view/crowd.h"
#include "game/view/helicopter.h"

namespace rb::app {
namespace {

constexpr Colour saved_colour = view::rescue_green;
constexpr Colour turned_colour = ink::bad;

void draw_walker_head(const HudContext& hud, Vec2 centre, float size, int index, WalkerKind kind) {
  const view::WalkerLooks looks = view::walker_looks(index, kind);
  const float tile = size / 0.62F;
  hud.part(view::Art::walker_head, centre, tile, looks.skin);
  hud.part(looks.hair, centre, tile, looks.hair_colour);
  hud.part(looks.face, centre, tile);
}

/// The saved fill it from the left, toward the quota's mark, and the lost from the right.
void draw_population(Painter& paint, Box bar, const OutbreakState& outbreak) {
  const float each = bar.size().x / float(std::max(outbreak.civilians, 1));
  const float quota = bar.min.x + each * float(outbreak.quota);
  paint.fill(bar.grown(2), ink::night);
  Box rest = bar;
  paint.fill(cut_left(rest, each * float(outbreak.rescued)), saved_colour);
  paint.fill(cut_right(rest, each * float(outbreak.dead)), ink::faint);
  paint.fill(cut_right(rest, each * float(outbreak.infected)), turned_colour);
  paint.fill(rest, ink::text.faded(0.75F));
  const Box mark{{quota - 1.5F, bar.min.y - 4}, {quota + 1.5F, bar.max.y + 4}};
  paint.fill(mark.grown(1.5F), ink::night);
  paint.fill(mark, ink::gold);
}

/// One figure for each civilian, coloured by its fate.
void draw_fates(const HudContext& hud, Box area, const OutbreakState& outbreak, float age) {
  Painter& paint = hud.paint;
  const int count = std::max(outbreak.civilians, 1);
  const int columns = std::min(count, count <= 100 ? 20 : count <= 200 ? 30 : 35);
  const int rows = (count + columns - 1) / columns;
  const float cell = std::min({area.size().x / float(columns), area.size().y / float(rows), 40.0F});
  const Vec2 corner = area.centre() - Vec2{float(columns), float(rows)} * (cell / 2);
  for (int i = 0; i < outbreak.civilians; ++i) {
    const int row = i / columns;
    const Vec2 at = corner + Vec2{float(i % columns) + 0.5F, float(row) + 0.5F} * cell;
    const Painter::Fade fade(paint, saturate((age - 0.7F) * 8 - 10 * float(i) / float(count)));
    const bool saved = i < outbreak.rescued;
    const bool dead = i >= outbreak.civilians - outbreak.dead;
    const bool turned = !dead && i >= outbreak.rescued + outbreak.remaining();
    const Box tile = box_around(at, Vec2{1, 1} * (cell - 2));
    paint.fill(tile,
               saved    ? saved_colour.faded(0.75F)
               : turned ? turned_colour.faded(0.35F)
                        : ink::row,
               cell / 6);
    if (i + 1 == outbreak.quota) paint.outline(tile.grown(1), ink::gold, cell / 6, 2.5F);
    if (dead) {
      hud.icon(view::Art::skull, tile.grown(-cell / 8));
    } else {
      draw_walker_head(hud, at + Vec2{0, cell * 0.04F}, cell * 0.62F, i,
                       turned ? WalkerKind::zombie : WalkerKind::civilian);
    }
  }
}

void draw_rescuers(const HudContext& hud, const Scene& scene, Box area) {
  Painter& paint = hud.paint;
  const std::vector<Seat> seats = ranking(scene.state);
  const int shown = std::min(int(seats.size()), 4);
  constexpr float width = 206;
  cut_left(area, (area.size().x - width * float(shown)) / 2);
  for (int i = 0; i < shown; ++i) {
    const Player& player = scene.state.players[seats[i]];
    Box card = inset(cut_left(area, width), 4, 0);
    paint.fill(card, seats[i] == scene.self ? ink::ember.faded(0.25F) : ink::row, 8);
    const Box figure = cut_left(card, 70);
    hud.portrait({figure.centre().x, figure.max.y - 8}, 58, view::colours_of(scene, player),
                 player.identity.outfit);
    paint.text(left_of(card) - Vec2{0, 22}, player.identity.name,
               {type::strong, name_colour(scene, player), Align::left, card.size().x - 6});
    paint.text(left_of(card) + Vec2{0, 2}, counted(player.score.frags, "zombie"),
               {type::small, ink::dim});
    paint.text(left_of(card) + Vec2{0, 22}, fmt::format("{} hauled aboard", player.score.captures),
               {type::small, ink::dim});
  }
}

}  // namespace

std::string helicopter_status(const WorldState& state) {
  const Helicopter& helicopter = state.outbreak.helicopter;
  const int seconds = seconds_until(state, helicopter.ends);
  const std::string more = helicopter.flights_left == 0
                               ? "last flight"
                               : counted(helicopter.flights_left, "more flight");
  switch (helicopter.status) {
    case Helicopter::Status::coming:
      return fmt::format("Helicopter lands in {} s \u00B7 {}", seconds, more);
    case Helicopter::Status::boarding:
      return fmt::format("{} of {} aboard \u00B7 leaves in {} s \u00B7 {}", helicopter.load,
                         helicopter.capacity, seconds, more);
    default:
      return helicopter.flights_left == 0 ? "No more flights"
                                          : counted(helicopter.flights_left, "flight") + " to come";
  }
}

std::string outbreak_verdict(const OutbreakState& outbreak) {
  const std::string saved = fmt::format("{} of {} saved", outbreak.rescued, outbreak.civilians);
  const int spare = outbreak.rescued - outbreak.quota;
  if (spare == 0) return saved + ": exactly the quota";
  return fmt::format("{}: {} {} the quota of {}", saved, std::abs(spare),
                     spare > 0 ? "over" : "short of", outbreak.quota);
}

void draw_outbreak_bar(const HudContext& hud, const Scene& scene) {
  Painter& paint = hud.paint;
  const OutbreakState& outbreak = scene.state.outbreak;
  const Box box = box_around({paint.canvas().centre().x, 42}, {420, 60});
  paint.slab(box, ink::glass);
  Box area = inset(box, 18, 8);
  draw_population(paint, cut_bottom(area, 7, 6), outbreak);
  const auto count = [&](float width, const std::string& number, std::string_view what,
                         Colour colour) {
    Box cell = cut_left(area, width);
    const Vec2 badge = cut_left(cell, 32, 5).centre();
    const float used = paint.text(left_of(cell), number, {type::heading.scaled(0.86F), colour});
    paint.text(left_of(cell, used + 5) + Vec2{0, 3}, what, {type::tiny, ink::dim});
    return badge;
  };
  const bool in_reach = outbreak.rescued + outbreak.remaining() >= outbreak.quota;
  const Vec2 saved = count(164, fmt::format("{}/{}", outbreak.rescued, outbreak.quota), "saved",
                           in_reach ? saved_colour : ink::dim);
  hud.icon(view::Art::helicopter_icon, box_around(saved, {34, 26}), saved_colour);
  draw_walker_head(hud, count(106, std::to_string(outbreak.remaining()), "left", ink::text), 21, 0,
                   WalkerKind::civilian);
  draw_walker_head(hud, count(114, std::to_string(outbreak.infected), "turned", turned_colour), 21,
                   0, WalkerKind::zombie);
  const bool boarding = outbreak.helicopter.status == Helicopter::Status::boarding;
  draw_status_line(
      paint, box.max.y + 14,
      (in_reach ? "" : "Too few are left for the quota \u00B7 ") + helicopter_status(scene.state),
      boarding ? saved_colour : ink::text);
}

void draw_outbreak_results(const HudContext& hud, const Scene& scene, Box area, float age) {
  Painter& paint = hud.paint;
  const OutbreakState& outbreak = scene.state.outbreak;
  const bool won = outbreak.rescued >= outbreak.quota;
  paint.text(cut_top(area, 46).centre(), won ? "EVACUATED" : "OVERRUN",
             {type::title, won ? saved_colour : turned_colour, Align::centre});
  paint.text(cut_top(area, 30, 10).centre(), outbreak_verdict(outbreak),
             {type::large, ink::text, Align::centre});
  draw_rescuers(hud, scene, cut_bottom(area, 88, 14));
  const std::array<std::pair<std::string, Colour>, 4> fates{
      {{fmt::format("{} saved", outbreak.rescued), saved_colour},
       {fmt::format("{} left behind", outbreak.remaining()), ink::text},
       {fmt::format("{} turned", outbreak.infected), turned_colour},
       {fmt::format("{} died", outbreak.dead), ink::dim}}};
  Box legend = inset(cut_bottom(area, 28, 6), 100, 0);
  const float width = legend.size().x / float(fates.size());
  for (const auto& [text, colour] : fates)
    paint.text(cut_left(legend, width).centre(), text, {type::strong, colour, Align::centre});
  draw_fates(hud, area, outbreak, age);
}

}  // namespace rb::app
