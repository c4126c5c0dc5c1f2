#include "game/weapons/shots.h"

#include <array>

#include "game/weapons/tuning.h"

namespace rb {
namespace {

/// A projectile stops this far off the ground, so that the ground does not block its explosion.
constexpr float stand_off = 1.0F / 32;
/// A projectile that falls this many tiles below the map is removed.
constexpr float pit_depth = 4;

/// Shortens the trace to the first target on it. Each body counts as `margin` larger all round.
void stop_at_first_target(Trace& trace, Vec2 from, std::span<const Target> targets, float margin,
                          Seat except) {
  const Vec2 motion = trace.end - from;
  const Box bounds = enclosing({from, from}, {trace.end, trace.end});
  float nearest = 2;
  for (const Target& target : targets) {
    const Box box = body_box(target.position).grown(margin);
    if (target.hook_only || target.seat == except || !overlap(bounds, box)) continue;
    const std::optional<Contact> contact = cast_ray(from, motion, Shape{box});
    if (!contact || contact->fraction >= nearest) continue;
    nearest = contact->fraction;
    trace = {from + motion * nearest, {}, target.seat};
  }
}

/// The ground in the projectile's way. One that a mover has run into is first carried along.
std::optional<RayHit> ground_ahead(Projectile& projectile, const Terrain& terrain,
                                   const MapState& map_state) {
  const Vec2 motion = projectile.velocity * tick_seconds;
  const auto hit = terrain.ray(projectile.position, projectile.position + motion, map_state);
  if (!hit || hit->fraction > 0 || hit->surface != Surface::mover || map_state.tick == 0)
    return hit;
  const Mover& mover = terrain.map().movers[hit->index];
  projectile.position +=
      mover_box(mover, map_state.tick).min - mover_box(mover, map_state.tick - 1).min;
  return terrain.ray(projectile.position, projectile.position + motion, map_state);
}

/// Whether the explosion has a clear line to the middle, the head or the feet of a body's box.
bool exposed(const Box& box, Vec2 explosion, const Terrain& terrain, const MapState& map_state) {
  const Vec2 centre = box.centre();
  const Vec2 to_end{0, body_height * 0.45F};
  const std::array points{centre, centre - to_end, centre + to_end};
  return std::ranges::any_of(points,
                             [&](Vec2 p) { return terrain.clear_line(explosion, p, map_state); });
}

}  // namespace

Aim pellet_aim(Weapon weapon, Aim aim, int pellet) {
  const WeaponSpec& gun = spec(weapon);
  if (gun.pellets == 1) return aim;
  return turned(aim, gun.spread_tenths * pellet / (gun.pellets - 1) - gun.spread_tenths / 2);
}

Trace trace_pellet(Weapon weapon, Vec2 from, Aim aim, const Terrain& terrain,
                   const Surroundings& around) {
  Trace trace{from + direction(aim) * spec(weapon).range};
  if (const auto hit = terrain.ray(from, trace.end, around.map_state)) {
    trace = {hit->point, hit->normal};
  }
  stop_at_first_target(trace, from, around.targets, combat_tuning.pellet_margin, no_seat);
  return trace;
}

Projectile launch(Weapon weapon, Seat owner, Vec2 from, Aim aim, Tick tick) {
  return {from, direction(aim) * spec(weapon).speed, tick, owner, weapon};
}

ProjectileStep step_projectile(Projectile projectile, const Terrain& terrain,
                               const Surroundings& around) {
  const WeaponSpec& gun = spec(projectile.weapon);
  projectile.velocity.y += gun.gravity * tick_seconds;
  const std::optional<RayHit> ground = ground_ahead(projectile, terrain, around.map_state);
  Trace trace{projectile.position + projectile.velocity * tick_seconds};
  if (ground) trace = {ground->point + ground->normal * stand_off, ground->normal};
  stop_at_first_target(trace, projectile.position, around.targets, combat_tuning.projectile_margin,
                       projectile.owner);
  projectile.position = trace.end;

  ProjectileStep flight{.hit_seat = trace.hit_seat, .normal = trace.normal};
  flight.ended = trace.hit_seat != no_seat ||
                 around.map_state.tick - projectile.fired_at + 1 >= gun.fuse_ticks ||
                 trace.end.y > float(terrain.map().height) + pit_depth;
  if (ground && !flight.ended) {
    const float closing = -dot(projectile.velocity, ground->normal);
    flight.ended = gun.bounce == 0 || ground->fraction == 0;
    if (!flight.ended) {
      projectile.velocity = (projectile.velocity + ground->normal * (2 * closing)) * gun.bounce;
      flight.bounced = closing >= combat_tuning.quietest_bounce;
    }
  }
  flight.projectile = projectile;
  return flight;
}

std::optional<Hit> explosion_hit(Weapon weapon, Vec2 explosion, Vec2 feet, bool own,
                                 const Terrain& terrain, const MapState& map_state) {
  const WeaponSpec& gun = spec(weapon);
  const Box box = body_box(feet);
  const float gap = distance(explosion, box.nearest(explosion));
  if (gap >= gun.explosion_radius || !exposed(box, explosion, terrain, map_state)) return {};
  const float strength = 1 - gap / gun.explosion_radius;
  const float damage = float(gun.damage) * strength * (own ? combat_tuning.own_explosion_share : 1);
  const Vec2 away = explosion == box.centre() ? Vec2{0, -1} : normalised(box.centre() - explosion);
  return Hit{std::max(int(std::lround(damage)), 1), away * (gun.knockback * strength)};
}

}  // namespace rb
