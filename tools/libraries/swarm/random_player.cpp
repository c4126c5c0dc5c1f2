#include "tools/libraries/swarm/random_player.h"

#include <utility>

#include "game/movement/view_range.h"

namespace rb::tool {
namespace {

const Player* nearest_enemy(const Scene& scene, const Player& self) {
  const Vec2 eye = self.body.centre();
  const Player* nearest = nullptr;
  float least = view_size.x / 2;
  for (const Player& other : scene.state.players) {
    if (&other == &self || !other.alive || !other.known || are_allies(self, other)) continue;
    const float range = distance(eye, other.body.centre());
    if (range < least &&
        scene.terrain->clear_line(eye, other.body.centre(), scene.state.map_state)) {
      least = range;
      nearest = &other;
    }
  }
  return nearest;
}

}  // namespace

void RandomPlayer::choose_buttons(const Player& self, double now) {
  next_choice_at_ = now + random_.uniform(0.15F, 0.6F);
  if (random_.chance(std::abs(self.body.velocity.x) < 1 ? 0.5F : 0.12F)) side_ = -side_;
  const Buttons before = std::exchange(held_, button::toward(side_));
  for (const auto& [button, chance] : {std::pair{button::jump, 0.6F},
                                       {button::hook, 0.5F},
                                       {button::up, 0.2F},
                                       {button::down, 0.1F},
                                       {button::fire, 0.15F}}) {
    if ((before & button) == 0 && random_.chance(chance)) held_ |= button;
  }
  if (random_.chance(0.1F)) held_ |= select_button(Weapon(random_.below(weapon_count)));
  hook_aim_ = aim_along({float(side_) * random_.uniform(0.2F, 1.2F), -1});
}

client::Controls RandomPlayer::play(const Scene* scene, double now) {
  const Player* self = scene != nullptr ? scene->state.player(scene->viewer) : nullptr;
  if (self == nullptr) return {};
  if (now >= next_choice_at_) choose_buttons(*self, now);
  const Player* enemy = nearest_enemy(*scene, *self);
  const bool throwing = (held_ & button::hook) != 0 && self->body.hook.state == HookState::stowed;
  if (enemy == nullptr || throwing) return {held_, 0, hook_aim_};
  return {Buttons(held_ | button::fire), 0, aim_along(enemy->body.position - self->body.position)};
}

}  // namespace rb::tool
