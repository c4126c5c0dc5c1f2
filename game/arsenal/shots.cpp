#include "game/arsenal/shots.h"

#include <array>

#include "game/arsenal/tuning.h"

namespace rb {
namespace {

/// A projectile stops this far off the ground, so that its blast is not behind it.
constexpr float stand_off = 1.0F / 32;
/// How far below the map a projectile is given up.
constexpr float pit_depth = 4;

/// Shortens the trace to the first target on it.
void strike(Trace& trace, Vec2 from, std::span<const Target> targets, float margin, Seat except) {
  const Vec2 motion = trace.end - from;
  const Box bounds = enclosing({from, from}, {trace.end, trace.end});
  float nearest = 2;
  for (const Target& target : targets) {
    const Box box = body_box(target.position).grown(margin);
    if (target.seat == except || !overlap(bounds, box)) continue;
    const std::optional<Contact> contact = cast_ray(from, motion, Shape{box});
    if (!contact || contact->fraction >= nearest) continue;
    nearest = contact->fraction;
    trace = {from + motion * nearest, {}, target.seat};
  }
}

/// The ground in the projectile's way. One that a mover has run into is first carried along.
std::optional<RayHit> ground_ahead(Projectile& projectile, const Terrain& terrain,
                                   const Moment& moment) {
  const Vec2 motion = projectile.velocity * tick_seconds;
  const auto hit = terrain.ray(projectile.position, projectile.position + motion, moment);
  if (!hit || hit->fraction > 0 || hit->surface != Surface::mover || moment.tick == 0) return hit;
  const Mover& mover = terrain.map().movers[hit->index];
  projectile.position += mover_box(mover, moment.tick).min - mover_box(mover, moment.tick - 1).min;
  return terrain.ray(projectile.position, projectile.position + motion, moment);
}

bool exposed(const Box& box, Vec2 blast, const Terrain& terrain, const Moment& moment) {
  const Vec2 centre = box.centre();
  const Vec2 to_end{0, body_height * 0.45F};
  const std::array points{centre, centre - to_end, centre + to_end};
  return std::ranges::any_of(points, [&](Vec2 p) { return terrain.clear_line(blast, p, moment); });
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
  if (const auto hit = terrain.ray(from, trace.end, around.moment)) {
    trace = {hit->point, hit->normal};
  }
  strike(trace, from, around.targets, arsenal_tuning.pellet_margin, no_seat);
  return trace;
}

Projectile launch(Weapon weapon, Seat owner, Vec2 from, Aim aim, Tick tick) {
  return {from, direction(aim) * spec(weapon).speed, tick, owner, weapon};
}

Flight fly(Projectile projectile, const Terrain& terrain, const Surroundings& around) {
  const WeaponSpec& gun = spec(projectile.weapon);
  projectile.velocity.y += gun.gravity * tick_seconds;
  const std::optional<RayHit> ground = ground_ahead(projectile, terrain, around.moment);
  Trace trace{projectile.position + projectile.velocity * tick_seconds};
  if (ground) trace = {ground->point + ground->normal * stand_off, ground->normal};
  strike(trace, projectile.position, around.targets, arsenal_tuning.projectile_margin,
         projectile.owner);
  projectile.position = trace.end;

  Flight flight{.struck = trace.struck, .normal = trace.normal};
  flight.ended = trace.struck != no_seat ||
                 around.moment.tick - projectile.fired_at + 1 >= gun.fuse_ticks ||
                 trace.end.y > float(terrain.map().height) + pit_depth;
  if (ground && !flight.ended) {
    const float closing = -dot(projectile.velocity, ground->normal);
    flight.ended = gun.bounce == 0 || ground->fraction == 0;
    if (!flight.ended) {
      projectile.velocity = (projectile.velocity + ground->normal * (2 * closing)) * gun.bounce;
      flight.bounced = closing >= arsenal_tuning.quietest_bounce;
    }
  }
  flight.projectile = projectile;
  return flight;
}

std::optional<Blow> splash(Weapon weapon, Vec2 blast, Vec2 feet, bool own, const Terrain& terrain,
                           const Moment& moment) {
  const WeaponSpec& gun = spec(weapon);
  const Box box = body_box(feet);
  const float gap = distance(blast, box.nearest(blast));
  if (gap >= gun.splash_radius || !exposed(box, blast, terrain, moment)) return {};
  const float strength = 1 - gap / gun.splash_radius;
  const float damage = float(gun.damage) * strength * (own ? arsenal_tuning.own_splash_share : 1);
  const Vec2 away = blast == box.centre() ? Vec2{0, -1} : normalised(box.centre() - blast);
  return Blow{std::max(int(std::lround(damage)), 1), away * (gun.knockback * strength)};
}

}  // namespace rb
