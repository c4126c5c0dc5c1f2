#include "game/client/predicted_projectiles.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "game/client/interpolation_buffer.h"

namespace rb::client {
namespace {

/// Under half the time between any two shots.
constexpr int shot_slack_ticks = 4;
constexpr int remembered_shot_ticks = to_ticks(3);
/// A rocket starts to catch up with the predicted time this long before it could hurt.
constexpr float catch_up_seconds = 0.3F;
constexpr double catch_up_per_second = 9;

float blast_reach(Weapon weapon) {
  const float radius = spec(weapon).explosion_radius;
  return radius > 0 ? radius + body_height / 2 : 0;
}

bool threatens(const Projectile& shot, Vec2 centre) {
  const Vec2 way = shot.velocity * catch_up_seconds;
  const float share =
      std::clamp(dot(centre - shot.position, way) / std::max(dot(way, way), 0.01F), 0.0F, 1.0F);
  return distance(shot.position + way * share, centre) < blast_reach(shot.weapon);
}

}  // namespace

bool PredictedProjectiles::Shot::is(Seat shooter, Tick tick) const {
  // A shot whose input came late left the server's gun a little after the predicted one.
  return owner == shooter && std::abs(fired_at - tick) <= shot_slack_ticks;
}

PredictedProjectiles::Shot* PredictedProjectiles::find(Seat owner, Tick fired_at) {
  const auto found =
      std::ranges::find_if(shots_, [&](const Shot& shot) { return shot.is(owner, fired_at); });
  return found == shots_.end() ? nullptr : &*found;
}

bool PredictedProjectiles::show_explosion(const Event& exploded, const WorldState& predicted,
                                          Seat own) {
  const Tick fired_at = exploded.tick - exploded.amount;
  Shot* shot = find(exploded.actor, fired_at);
  if (shot == nullptr) {
    const Player* self = predicted.player(own);
    const bool felt =
        self != nullptr && self->alive &&
        distance(exploded.position, self->body.centre()) < blast_reach(exploded.weapon);
    if (exploded.actor != own && !felt) return false;
    shot = &shots_.emplace_back(Shot{exploded.actor, fired_at});
  }
  if (shot->exploded_at != never) return false;
  shot->exploded_at = exploded.tick;
  return true;
}

bool PredictedProjectiles::was_shown(const Event& exploded) const {
  return std::ranges::any_of(shots_, [&](const Shot& shot) {
    return shot.is(exploded.actor, exploded.tick - exploded.amount) && shot.exploded_at != never &&
           std::abs(shot.exploded_at - exploded.tick) <= shot_slack_ticks;
  });
}

void PredictedProjectiles::draw(std::vector<Projectile>& drawn, const WorldState& predicted,
                                Seat own, float fraction, double seconds_passed) {
  std::erase_if(shots_, [&](const Shot& shot) {
    return predicted.tick() - shot.fired_at > remembered_shot_ticks;
  });
  for (Shot& shot : shots_) shot.offset *= float(std::exp(-catch_up_per_second * seconds_passed));

  const Player& self = predicted.players[own];
  std::vector<Projectile> ahead = predicted.projectiles;
  draw_back(ahead, 1 - fraction);
  for (const Projectile& shot : ahead) {
    if (shot.owner == own || !self.alive || !threatens(shot, self.body.centre())) continue;
    const auto past = std::ranges::find_if(drawn, [&](const Projectile& other) {
      return other.owner == shot.owner && other.fired_at == shot.fired_at;
    });
    if (past == drawn.end() || find(shot.owner, shot.fired_at) != nullptr) continue;
    shots_.push_back({shot.owner, shot.fired_at, never, past->position - shot.position});
  }

  std::erase_if(drawn, [&](const Projectile& shot) {
    return shot.owner == own || find(shot.owner, shot.fired_at) != nullptr;
  });
  for (const Projectile& shot : ahead) {
    const Shot* known = find(shot.owner, shot.fired_at);
    if (known == nullptr ? shot.owner != own : known->exploded_at != never) continue;
    drawn.push_back(shot);
    if (known != nullptr) drawn.back().position += known->offset;
  }
}

}  // namespace rb::client
