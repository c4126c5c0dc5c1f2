#include "tools/programs/script/script.h"

#include <algorithm>

#include "game/movement/tuning.h"

namespace rb::tool {
namespace {

constexpr Aim straight_up{900};
/// A hook that has caught nothing after this long has missed.
constexpr int hook_flight_ticks = 9;
constexpr int hook_retry_ticks = 24;
constexpr int turning_back_ticks = 45;

/// The nearest enemy, with those that have no shield first.
const ScriptBody* pick_enemy(const ScriptView& view) {
  const auto best = std::ranges::min_element(view.enemies, {}, [&](const ScriptBody& enemy) {
    return std::pair(enemy.shielded, distance(enemy.feet, view.self.feet));
  });
  return best == view.enemies.end() ? nullptr : &*best;
}

}  // namespace

Vec2 Script::lead(const ScriptBody& enemy, Tick ticks) const {
  const float seconds = float(ticks) * tick_seconds;
  Vec2 feet = enemy.feet + enemy.velocity * seconds;
  if (enemy.grounded || enemy.hooked) return feet;
  feet.y += tuning.gravity * seconds * (seconds + tick_seconds) / 2;
  // Somebody who jumped is likely to land at the height that they left.
  const std::optional<float>& floor = floors_[enemy.seat];
  if (floor && enemy.feet.y <= *floor) feet.y = std::min(feet.y, *floor);
  return feet;
}

Buttons Script::shuffle(const ScriptView& view) {
  if (view.tick >= turns_at_) {
    side_ = -side_;
    turns_at_ = view.tick + random_.between(8, 20);
  }
  if (view.self.grounded && view.tick > jumps_until_ && random_.chance(0.1F)) {
    jumps_until_ = view.tick + random_.between(3, 18);
  }
  return button::toward(side_) | (view.tick < jumps_until_ ? button::jump : 0);
}

Buttons Script::roam(const ScriptView& view, const ScriptBody* enemy) {
  const bool blocked = std::abs(view.self.velocity.x) < 1;
  blocked_ticks_ = blocked ? blocked_ticks_ + 1 : 0;
  if (enemy != nullptr) {
    side_ = enemy->feet.x < view.self.feet.x ? -1 : 1;
  } else if (blocked_ticks_ > turning_back_ticks) {
    side_ = -side_;
    blocked_ticks_ = 0;
  }
  if (view.self.grounded && view.tick > jumps_until_ && (blocked || random_.chance(0.04F))) {
    jumps_until_ = view.tick + 20;
  }
  return button::toward(side_) | (view.tick < jumps_until_ ? button::jump : 0);
}

Input Script::find_ceiling(const ScriptView& view) {
  if (view.aim != straight_up && hook_ticks_ == 0) return {0, straight_up};
  hook_ticks_ = (hook_ticks_ + 1) % hook_retry_ticks;
  const bool trying = hook_ticks_ > 0 && hook_ticks_ <= hook_flight_ticks;
  return {trying ? button::hook : roam(view, nullptr), straight_up};
}

Input Script::play(const ScriptView& view) {
  if (!view.alive) return {0, view.aim};
  for (const ScriptBody& other : view.enemies) {
    if (other.grounded) floors_[other.seat] = other.feet.y;
    if (other.hooked) floors_[other.seat].reset();
  }
  const ScriptBody* enemy = pick_enemy(view);
  if (view.noise) watched_ = view.noise;
  if (enemy != nullptr) watched_ = lead(*enemy, view.tick - view.seen);

  // The shot leaves after this body has moved, and it is aimed from centre to centre.
  const Vec2 from = view.self.feet + view.self.velocity * tick_seconds;
  Input input{0, watched_ ? aim_along(*watched_ - from) : view.aim};
  const bool shooting = enemy != nullptr && !enemy->shielded && view.loaded;
  if (shooting && std::abs(turn_between(view.aim, input.aim)) <= turn_rate_) {
    input.buttons = button::fire;
  }

  if (kind_ == ScriptKind::shuffle) input.buttons |= shuffle(view);
  if (kind_ == ScriptKind::charge) input.buttons |= roam(view, enemy);
  if (kind_ == ScriptKind::hang) {
    if (view.self.hooked) input.buttons |= button::hook;
    if (view.self.hooked || shooting) {
      hook_ticks_ = 0;
    } else {
      input = find_ceiling(view);
    }
  }
  return input;
}

}  // namespace rb::tool
