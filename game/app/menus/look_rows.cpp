#include "game/app/menus/look_rows.h"

#include "game/app/ui/widgets.h"
#include "game/view/view_math.h"

namespace rb::app {

bool look_rows(Ui& ui, Box& list, Identity& identity) {
  const Identity before = identity;
  swatches(ui, next_row(list), "Suit", identity.colour);
  swatches(ui, next_row(list), "Scarf", identity.accent);
  for (const OutfitSlot& slot : outfit_slots()) {
    std::vector<std::string> titles;
    for (const OutfitChoice& each : slot.choices) titles.emplace_back(each.title);
    int index = known_outfit(identity.outfit).*slot.member;
    if (choice(ui, next_row(list), slot.title, index, titles))
      identity.outfit.*slot.member = std::uint8_t(index);
  }
  if (identity.outfit.voice != before.outfit.voice)
    ui.play(view::voice_sound(identity.outfit, view::Utterance::wave));
  return identity != before;
}

void draw_look_preview(const HudContext& hud, Box box, const Identity& identity, float seconds) {
  Painter& paint = hud.paint;
  paint.fill(box, ink::row, 10);
  const float height = std::min(box.size().x * 0.66F, box.size().y * 0.52F);
  const float lift = height * 0.02F * (1 + view::wave(seconds, 0.8));
  const Vec2 feet = box.centre() + Vec2{height * 0.06F, height * 0.38F};
  paint.fill(box_around(feet + Vec2{0, 3}, {height * 0.6F - 2 * lift, 6}), ink::night.faded(0.6F),
             3);
  hud.portrait(feet - Vec2{0, lift}, height, view::colours_of({.identity = identity}),
               identity.outfit);
  for (const Team team : {Team::red, Team::blue}) {
    const Vec2 offset{team == Team::red ? -0.26F : 0.2F, 0.47F};
    hud.portrait(feet + offset * height, height * 0.3F, view::colours_of(team), identity.outfit);
  }
}

}  // namespace rb::app
