#include "game/app/play/hints.h"

#include <fmt/format.h>

#include <algorithm>

#include "game/app/hud/hud.h"

namespace rb::app {

void note_hints(const Scene& scene, std::array<bool, hint_count>& learned) {
  const Player* self = scene.state.player(scene.viewer);
  if (self != nullptr && self->input.side() != 0) learned[int(Hint::run)] = true;
  for (const Event& event : scene.events) {
    if (event.actor != scene.viewer) continue;
    learned[int(Hint::jump)] |= event.kind == EventKind::jumped;
    learned[int(Hint::hook)] |= event.kind == EventKind::hook_caught;
    learned[int(Hint::wall_jump)] |= event.kind == EventKind::wall_jumped;
  }
}

std::vector<Hint> hints_to_show(const std::array<bool, hint_count>& learned) {
  std::vector<Hint> shown;
  for (const Hint hint : {Hint::run, Hint::jump, Hint::hook, Hint::wall_jump}) {
    if (!learned[int(hint)] && (shown.empty() || hint == Hint::hook)) shown.push_back(hint);
  }
  return shown;
}

bool draw_hints(Context& context, int player, const std::array<bool, hint_count>& learned) {
  const auto label = [&](Action action) { return context.label(action, player); };
  const std::array hints{
      fmt::format("Run with {} and {}; shoot with {}", label(Action::left), label(Action::right),
                  label(Action::fire)),
      fmt::format("Jump with {}; hold it to go higher", label(Action::jump)),
      fmt::format("Aim at a ceiling and hold {} to swing; let go to fly", label(Action::hook)),
      fmt::format("In the air, touch a wall and press {} to jump off it", label(Action::jump))};
  Painter& paint = context.ui.paint();
  float height = 0.8F;
  std::vector<Hint> shown = hints_to_show(learned);
  // The hook's is the longest, so it goes on top, clear of the gauges in a small window.
  std::ranges::reverse(shown);
  // A part of a split screen has room only for small type, above the gauges.
  float line = paint.canvas().max.y - 104 - 22 * float(shown.size());
  for (const Hint hint : shown) {
    if (is_narrow(paint)) {
      draw_status_line(paint, line += 22, hints[int(hint)], ink::text);
      continue;
    }
    draw_prompt(paint, height, hints[int(hint)]);
    height += 40 / paint.canvas().size().y;
  }
  return !shown.empty();
}

}  // namespace rb::app
