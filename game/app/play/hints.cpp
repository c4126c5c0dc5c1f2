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

void draw_hint(Context& context) {
  const auto& learned = context.settings.learned;
  const auto* const hint = std::ranges::find(learned, false);
  if (!context.settings.hints || hint == learned.end()) return;
  const std::array hints{
      fmt::format("Run with {} and {}; shoot with {}", context.label(Action::left),
                  context.label(Action::right), context.label(Action::fire)),
      fmt::format("Jump with {}; hold it to go higher", context.label(Action::jump)),
      fmt::format("Aim at a ceiling and hold {} to swing; let go to fly",
                  context.label(Action::hook)),
      fmt::format("In the air, touch a wall and press {} to jump off it",
                  context.label(Action::jump))};
  draw_prompt(context.ui.paint(), 0.3F, hints[hint - learned.begin()]);
}

}  // namespace rb::app
