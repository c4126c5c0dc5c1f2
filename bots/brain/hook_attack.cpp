#include "bots/brain/hook_attack.h"

#include "game/movement/tuning.h"

namespace rb::brain {
namespace {

constexpr int pause_ticks = to_ticks(2);
constexpr int longest_aiming_ticks = to_ticks(0.4);
constexpr float nearest_throw = 6;
/// Let go any nearer, and the enemy's speed carries it to the thrower's own floor.
constexpr float nearest_drop = 3;
constexpr int deepest_look = 40;
constexpr float shotgun_throw_chance = 0.5F;

bool death_between(const Map& map, Vec2 own, Vec2 enemy) {
  const Vec2 way = normalised(enemy - own);
  const int tiles = int(distance(own, enemy));
  for (int along = int(nearest_drop); along + 1 < tiles; ++along) {
    if (over_death(map, own + way * along) && over_death(map, own + way * (along + 1))) return true;
  }
  return false;
}

}  // namespace

bool over_death(const Map& map, Vec2 point) {
  const int top = std::max(int(point.y), 0);
  for (int y = top; y < top + deepest_look; ++y) {
    const Tile tile = map.tile(int(point.x), y);
    if (y >= map.height || tile == Tile::lava) return true;
    if (tile != Tile::empty) return false;
  }
  return false;
}

void HookAttack::consider(const BrainContext& context) {
  const Observation& now = context.now;
  const Body& body = now.self.body;
  if (active() || now.tick() - began_ < pause_ticks || !context.target_in_sight()) return;
  if (!body.grounded() || body.on_ice || body.mover >= 0 || body.hook.state != HookState::stowed) {
    return;
  }
  const float range = context.range_to(*context.target);
  if (range < nearest_throw || range > tuning.hook_reach - 1) return;
  to_death_ = death_between(context.map(), now.eye(), context.target->body.centre());
  const Loadout& loadout = now.self.loadout;
  const bool for_shotgun = loadout.held == Weapon::shotgun && loadout.reload_ticks == 0;
  if (!to_death_ && !for_shotgun) return;
  // Stopping to throw must not slide the bot into what it means for the enemy.
  if (over_death(context.map(), now.eye() + Vec2{body.velocity.x * 0.1F, 0})) return;
  began_ = now.tick();
  if (random_.chance(context.skill.judgement * (to_death_ ? 1 : shotgun_throw_chance))) {
    state_ = State::aiming;
  }
}

bool HookAttack::done_pulling(const BrainContext& context) const {
  const Hook& hook = context.now.self.body.hook;
  if (hook.state == HookState::flying) return false;
  if (hook.state != HookState::in_player) return true;
  const Track* caught = context.memory.track(hook.holder);
  const Vec2 rope = hook.tip - context.now.eye();
  if ((caught != nullptr && caught->ally) || length(rope) < nearest_drop) return true;
  return to_death_ && over_death(context.map(), hook.tip) &&
         over_death(context.map(), hook.tip + normalised(rope));
}

Buttons HookAttack::work(const BrainContext& context, bool on_target) {
  const Body& body = context.now.self.body;
  const bool over =
      aiming() ? !context.target_in_sight() || context.now.tick() - began_ > longest_aiming_ticks
               : done_pulling(context);
  if (over || !body.grounded()) {
    drop();
    return 0;
  }
  if (aiming() && on_target) state_ = State::thrown;
  // The rope pulls both ways, so it digs its heels in.
  const Buttons brace = std::abs(body.velocity.x) > 2 ? button::toward(-sign(body.velocity.x)) : 0;
  return aiming() ? brace : Buttons(brace | button::hook);
}

}  // namespace rb::brain
