#include "bots/brain/ballistics.h"

#include "bots/lookahead/forecast.h"
#include "game/movement/tuning.h"

namespace rb::brain {
namespace {

constexpr int longest_forecast_ticks = 64;
constexpr float near_ground = 2.6F;
constexpr int longest_lob_ticks = 90;
/// A lob that passes this near is as good as a hit.
constexpr float direct_hit = 0.7F;

/// How near the shot comes to hurting a body at the point: 0 for a hit, 1 at the explosion's edge.
float lob_miss(Weapon weapon, Vec2 eye, Aim aim, Vec2 point, const Terrain& terrain,
               const MapState& map_state) {
  const float radius = spec(weapon).explosion_radius;
  Surroundings around{map_state, {}};
  Projectile shot = launch(weapon, no_seat, eye, aim, map_state.tick);
  float miss = 2;
  for (int tick = 0; tick < longest_lob_ticks; ++tick, ++around.map_state.tick) {
    const ProjectileStep flight = step_projectile(shot, terrain, around);
    shot = flight.projectile;
    const float gap = distance(shot.position, point);
    if (gap < direct_hit) return 0;
    if (flight.ended && distance(shot.position, eye) < radius) return 2;
    // Passing by is worth less than exploding there.
    miss = std::min(miss, gap / radius * (flight.ended ? 1.0F : 2.0F));
    if (flight.ended) break;
  }
  return miss;
}

}  // namespace

Intercept intercept(const Track& target, Weapon weapon, Vec2 eye, float lead,
                    const Terrain& terrain, const MapState& map_state) {
  const WeaponSpec& gun = spec(weapon);
  const float unseen_ticks = float(map_state.tick - target.seen_at);
  Surroundings around{map_state, {}};
  lookahead::Forecast forecast(target.body, target.seen_at, terrain, around);
  Body body = target.body;
  Vec2 drift;
  for (int tick = 0; tick < longest_forecast_ticks; ++tick) {
    const float flight_ticks =
        gun.instant() ? 1 : distance(eye, body.centre()) / gun.speed * ticks_per_second;
    if (float(tick) >= lead * (unseen_ticks + flight_ticks)) break;
    const Body& next = forecast.at(target.seen_at + tick + 1);
    drift = next.position - body.position;
    body = next;
    if (drift == Vec2{}) break;
  }

  if (gun.explosion_radius == 0 || gun.bounce > 0) return {body.centre(), drift};

  // An explosion on ground near the target forgives a poor guess, where a near miss in the air
  // does nothing.
  for (const Vec2 way : {Vec2{0, 1}, Vec2{0, -1}, normalised(body.centre() - eye)}) {
    const Vec2 end = body.centre() + way * near_ground;
    const std::optional<RayHit> ground = terrain.ray(body.centre(), end, map_state);
    if (!ground) continue;
    const Vec2 point = ground->point + ground->normal * 0.05F;
    if (dot(eye - point, ground->normal) > 0 && terrain.clear_line(eye, point, map_state)) {
      return {point, drift - ground->normal * dot(drift, ground->normal)};
    }
  }
  return {body.centre(), drift};
}

int hook_flight_ticks(float range) { return 1 + int(range / tuning.hook_speed * ticks_per_second); }

int shot_flight_ticks(Weapon weapon, float range) {
  const WeaponSpec& gun = spec(weapon);
  return gun.instant() ? 1 : 1 + int(range / gun.speed * ticks_per_second);
}

std::optional<Aim> lob(Weapon weapon, Vec2 eye, Vec2 point, const Terrain& terrain,
                       const MapState& map_state) {
  // The two parabolas through the point are only first guesses; flying them finds walls and
  // bounces.
  const WeaponSpec& gun = spec(weapon);
  const Vec2 gap = point - eye;
  const float square = gun.speed * gun.speed;
  const float root = std::sqrt(std::max(
      square * square - gun.gravity * (gun.gravity * gap.x * gap.x - 2 * gap.y * square), 0.0F));
  const Aim low = aim_along({gun.gravity * gap.x, root - square});
  const Aim high = aim_along({gun.gravity * gap.x, -root - square});
  const Aim between = turned(low, turn_between(low, high) / 3);
  std::optional<Aim> best;
  float least = 1;
  for (const Aim aim : {std::abs(gap.x) < 1 ? aim_along(gap) : low, between, high}) {
    const float miss = lob_miss(weapon, eye, aim, point, terrain, map_state);
    if (miss < least) {
      least = miss;
      best = aim;
    }
    if (miss == 0) break;
  }
  return best;
}

}  // namespace rb::brain
