#include "game/app/play/hints.h"

#include <fmt/format.h>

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

HintLayout hint_layout(Vec2 canvas) {
  // Large type in a small window, or in a part of a split screen, would cover the chat.
  const bool small_type = canvas.x < 900 || canvas.y < 640;
  const float spacing = small_type ? 22 : 40;
  return {small_type, canvas.y - gauges_height - spacing / 2, spacing};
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
  const HintLayout layout = hint_layout(paint.canvas().size());
  const std::vector<Hint> shown = hints_to_show(learned);
  float line = layout.lowest_line;
  for (const Hint hint : shown) {
    if (layout.small_type) {
      draw_status_line(paint, line, hints[int(hint)], ink::text);
    } else {
      draw_prompt(paint, line / paint.canvas().size().y, hints[int(hint)]);
    }
    line -= layout.spacing;
  }
  return !shown.empty();
}

}  // namespace rb::app
