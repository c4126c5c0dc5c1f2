#include "bots/brain/evasion.h"

#include <algorithm>

#include "bots/brain/ballistics.h"
#include "bots/nav/rollout.h"
#include "game/movement/tuning.h"

namespace rb::brain {
namespace {

constexpr int foresight_ticks = 36;
/// A projectile that will not come this near, in a straight line, is not thought about.
constexpr float worrying_range = 6;
constexpr float grazing_range = 1.3F;
constexpr int least_weave_pause = to_ticks(0.5);
constexpr int most_weave_pause = to_ticks(1.3);
constexpr float swing_share = 0.25F;

bool is_coming(const Projectile& shot, Vec2 eye, float seconds) {
  const Vec2 way = shot.velocity * seconds;
  const float along = dot(eye - shot.position, way) / std::max(dot(way, way), 1.0F);
  return distance(shot.position + way * std::clamp(along, 0.0F, 1.0F), eye) < worrying_range;
}

/// From 0 to 1: how much of the shot's damage a body with its feet on this path would take.
float harm(const Trajectory& shot, float explosion_radius, std::span<const Vec2> path) {
  const auto centre = [&](std::size_t tick) {
    return body_box(path[std::min(tick, path.size() - 1)]).centre();
  };
  for (std::size_t tick = 0; tick < shot.points.size(); ++tick) {
    if (distance(shot.points[tick], centre(tick)) < grazing_range) return 1;
  }
  if (!shot.ended) return 0;
  const float gap = distance(shot.points.back(), centre(shot.points.size() - 1));
  return std::max(1 - gap / (explosion_radius + body_width), 0.0F);
}

nav::Program hop(int ticks, Buttons way, Buttons way_down) {
  return nav::Program().then(ticks, way | button::jump).then(1, way_down);
}

/// The way out that takes least harm, if it is clearly better than going on as before.
std::optional<nav::Program> best_escape(const BrainContext& context, const Trajectory& shot,
                                        float radius) {
  const nav::SelfState& self = context.now.self;
  std::vector<Vec2> path;
  for (std::size_t tick = 1; tick <= shot.points.size(); ++tick) {
    path.push_back(self.body.position + Vec2{self.body.velocity.x * tick_seconds * tick, 0});
  }
  float least = harm(shot, radius, path) - 0.15F;
  std::optional<nav::Program> best;
  const int side = self.body.velocity.x < 0 ? -1 : 1;
  const Buttons on = button::toward(side);
  const Buttons back = button::toward(-side);
  const int ticks = int(shot.points.size());
  for (const nav::Program& program :
       {hop(20, on, on), hop(20, back, back), nav::Program().then(ticks, back).then(1, 0),
        nav::Program().then(ticks, on).then(1, 0), hop(20, 0, 0)}) {
    if (least <= 0) break;
    path.clear();
    const nav::Outcome outcome = nav::roll_out(program, self, context.skill.turn_rate,
                                               context.terrain(), context.graph().floors(), &path);
    if (!outcome.landed || outcome.damage > 0 || path.empty()) continue;
    if (const float taken = harm(shot, radius, path); taken < least) {
      least = taken;
      best = program;
    }
  }
  return best;
}

}  // namespace

bool Evasion::notice(const Projectile& projectile) {
  const std::pair name(projectile.owner, projectile.fired_at);
  if (std::ranges::find(noticed_, name) != noticed_.end()) return false;
  noticed_[next_noticed_++ % noticed_.size()] = name;
  return true;
}

void Evasion::dodge(const BrainContext& context, nav::Navigator& navigator) {
  const Observation& now = context.now;
  const int late = int(now.tick() - now.vision.tick);
  for (const Projectile& projectile : now.vision.projectiles) {
    const float radius = spec(projectile.weapon).explosion_radius;
    const bool own = projectile.owner == context.match_info.seat;
    if (radius == 0 || own || navigator.committed()) continue;
    const Track* owner = context.memory.track(projectile.owner);
    if (owner != nullptr && owner->ally) continue;
    if (!is_coming(projectile, now.eye(), float(to_seconds(late + foresight_ticks / 2))) ||
        !notice(projectile) || !random_.chance(context.skill.judgement)) {
      continue;
    }
    MapState then = now.self.map_state;
    then.tick = now.vision.tick;
    Trajectory shot = trajectory(projectile, late + foresight_ticks, context.terrain(), then);
    if (std::ssize(shot.points) <= late) continue;
    shot.points.erase(shot.points.begin(), shot.points.begin() + late);
    if (const auto escape = best_escape(context, shot, radius))
      navigator.attempt(*escape, now.self);
  }
}

void Evasion::weave(const BrainContext& context, nav::Navigator& navigator) {
  const Observation& now = context.now;
  const Body& body = now.self.body;
  if (now.tick() < weave_at_ || !body.grounded() || navigator.committed()) return;
  weave_at_ = now.tick() + random_.between(least_weave_pause, most_weave_pause);
  const int side = body.velocity.x != 0 ? sign(body.velocity.x) : random_.below(2) * 2 - 1;
  const Buttons on = button::toward(side);

  // A swing takes the aim off the enemy, so it waits for a pause in the shooting.
  const Loadout& loadout = now.self.loadout;
  const bool pause = loadout.cooldown_ticks > 20 || loadout.reload_ticks > 20;
  if (pause || random_.chance(swing_share)) {
    const Aim aim = aim_along({side * random_.uniform(0.3F, 1), -1});
    const auto hold = context.terrain().ray(
        now.eye(), now.eye() + direction(aim) * tuning.hook_reach, now.self.map_state);
    const nav::Program swing =
        nav::Program().then(random_.between(16, 30), on | button::hook, aim).then(1, on);
    if (hold && takes_hook(hold->surface) && navigator.attempt(swing, now.self)) return;
  }
  const Buttons way_down = random_.chance(0.5F) ? on : button::toward(-side);
  navigator.attempt(hop(random_.between(6, 20), on, way_down), now.self);
}

}  // namespace rb::brain
