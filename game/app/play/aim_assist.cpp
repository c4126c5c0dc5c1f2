#include "game/app/play/aim_assist.h"

#include <cstdlib>

namespace rb::app {

Aim assisted_aim(const Scene& scene, const Box& view, Aim aim) {
  constexpr int reach_tenths = 100;
  const WorldState& state = scene.state;
  const Player* self = state.player(scene.self);
  if (self == nullptr || !self->alive || is_race(scene.rules.mode)) return aim;
  const Vec2 eye = self->body.centre();
  int error = reach_tenths;
  const auto consider = [&](const Body& body) {
    const int turn = turn_between(aim, aim_along(body.centre() - eye));
    if (std::abs(turn) < std::abs(error) && view.contains(body.centre()) &&
        scene.terrain->clear_line(eye, body.centre(), state.map_state))
      error = turn;
  };
  for (const Player& other : state.players) {
    if (&other != self && other.present && other.alive && other.known &&
        !are_allies(*self, other) && !has_walkers(scene.rules.mode))
      consider(other.body);
  }
  for (const Walker& walker : state.walkers) {
    if (walker.kind == WalkerKind::zombie) consider(walker.body);
  }
  // The pull fades to nothing at the edge of its reach, so the aim never jumps.
  return turned(aim, error * (reach_tenths - std::abs(error)) / reach_tenths);
}

}  // namespace rb::app
