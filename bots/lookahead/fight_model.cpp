#include "bots/lookahead/fight_model.h"

#include <algorithm>

#include "bots/lookahead/forecast.h"
#include "game/movement/view_range.h"
#include "game/weapons/tuning.h"

namespace rb::lookahead {
namespace {

constexpr float press_seconds = fight_press_ticks * tick_seconds;
/// The chance that an enemy with a shot ready and the bot in sight fires during one press.
constexpr float firing_chance = 0.45F;
/// The share of its attention that the bot gets from an enemy who aims elsewhere, or, without
/// minding firing lines, from any.
constexpr float least_attention = 0.8F;
constexpr float usual_attention = 0.9F;
/// The share of that chance that is left when the bot has only just come into sight.
constexpr float snap_shot_share = 0.25F;
/// Cover only lessens a threat, since the enemy may not be where it was forecast.
constexpr float hidden_share = 0.35F;
/// For each second behind cover while the bot's own weapon is not ready.
constexpr float ducking_worth = 20;
/// However well the bot moves, this share of shots still hit.
constexpr float least_hit_chance = 0.12F;
constexpr float unthinking_hit_chance = 0.7F;
/// A player out of sight for longer than this is supposed to have stopped.
constexpr int longest_forecast_ticks = 36;

/// What is left of a shot's damage at every four tiles of range.
constexpr std::array<std::array<float, 7>, weapon_count> accuracy{{
    {0.95F, 0.90F, 0.75F, 0.60F, 0.45F, 0.35F, 0.25F},  // blaster
    {1.00F, 0.90F, 0.50F, 0.30F, 0.15F, 0.00F, 0.00F},  // shotgun
    {0.10F, 0.80F, 0.70F, 0.50F, 0.35F, 0.25F, 0.15F},  // rocket
    {0.10F, 0.60F, 0.50F, 0.35F, 0.20F, 0.10F, 0.00F},  // grenade
    {0.80F, 0.90F, 0.95F, 0.90F, 0.85F, 0.80F, 0.70F},  // railgun
}};

static_assert(accuracy.back()[1] > 0, "a new weapon needs its row");

float saturate(float value) { return std::clamp(value, 0.0F, 1.0F); }

/// Fires the share of `charge` that `chance` says, and reloads for one press.
float discharge(float& charge, float chance, Weapon weapon) {
  const float fired = charge * chance;
  charge =
      std::min(charge - fired + float(fight_press_ticks) / float(spec(weapon).refire_ticks), 1.0F);
  return fired;
}

}  // namespace

float typical_damage(Weapon weapon, float range) {
  const auto& shares = accuracy[int(weapon)];
  const float place = std::min(range / 4, float(shares.size()) - 1.001F);
  const int low = int(place);
  const WeaponSpec& gun = spec(weapon);
  return float(gun.damage * gun.pellets) * mix(shares[low], shares[low + 1], place - float(low));
}

FightModel::FightModel(const Situation& situation, const nav::SelfState& self,
                       const Terrain& terrain, const std::array<Body, 2>& recent)
    : situation_(situation),
      weights_(situation.weights),
      self_(self),
      terrain_(terrain),
      around_{self.map_state} {
  const Tick now = self.map_state.tick;
  for (std::size_t i = 0; i < situation.enemies.size(); ++i) {
    const Enemy& enemy = situation.enemies[i];
    Forecast forecast(enemy.body, enemy.seen_at, terrain, around_);
    for (int depth = 0; depth <= situation.limits.depth; ++depth) {
      const Tick tick = now + Tick{depth} * fight_press_ticks;
      enemy_centres_[i][depth] =
          enemy.supposed
              ? enemy.body.centre()
              : forecast.at(std::min(tick, enemy.seen_at + longest_forecast_ticks)).centre();
    }
    start_.enemy_charge[i] = 1;
    for (const Body* past : {&recent[0], &recent[1], &self.body}) {
      const Vec2 eye = past == &self.body ? enemy_centres_[i][0] : enemy.body.centre();
      const bool seen = terrain.clear_line(eye, past->centre(), self.map_state);
      start_.seen[i] = std::uint8_t(start_.seen[i] << 1 | int(seen));
    }
    slow_shots_ = slow_shots_ || !spec(enemy.weapon).instant();
  }
  start_.own_charge = 1;
  look_from(recent[0], -2, start_);
  look_from(recent[1], -1, start_);
  if (weights_.dodging) fly_projectiles();
}

void FightModel::fly_projectiles() {
  const Tick now = self_.map_state.tick;
  for (Projectile projectile : situation_.projectiles) {
    Path path{.gun = &spec(projectile.weapon)};
    Tick tick = situation_.projectiles_seen_at;
    while (!path.explodes && tick < now + most_ticks) {
      around_.map_state.tick = ++tick;
      const ProjectileStep step = step_projectile(projectile, terrain_, around_);
      projectile = step.projectile;
      path.explodes = step.ended;
      path.ticks = int(tick - now);
      if (path.ticks > 0) path.points[path.ticks] = projectile.position;
    }
    if (path.ticks > 0) paths_.push_back(path);
  }
}

void FightModel::look_from(const Body& body, int depth, FightState& state) {
  if (!weights_.dodging || situation_.enemies.empty()) return;
  const int ahead = situation_.limits.depth - depth;
  const Tick tick = self_.map_state.tick + Tick{depth} * fight_press_ticks;
  Forecast forecast(visible_part(body), tick, terrain_, around_);
  const Vec2 soon = forecast.at(tick + Tick{ahead >= 2 ? 2 : 0} * fight_press_ticks).centre();
  const Vec2 late =
      slow_shots_ && ahead >= 3 ? forecast.at(tick + Tick{3} * fight_press_ticks).centre() : soon;
  state.expected_soon = {state.expected_soon[1], soon};
  state.expected_late = {state.expected_late[1], state.expected_late[2], late};
}

float FightModel::projectile_damage(Vec2 feet, int ticks, unsigned& spent) const {
  float damage = 0;
  for (std::size_t i = 0; i < paths_.size(); ++i) {
    const Path& path = paths_[i];
    if (ticks > path.ticks || (spent >> i & 1) != 0) continue;
    const Vec2 point = path.points[ticks];
    const Box box = body_box(feet);
    float share = box.grown(2 * combat_tuning.projectile_margin).contains(point) ? 1 : 0;
    if (share == 0 && ticks == path.ticks && path.explodes) {
      share = saturate(1 - distance(point, box.nearest(point)) / path.gun->explosion_radius);
    }
    if (share > 0) spent |= 1U << i;
    damage += share * float(path.gun->damage);
  }
  return damage;
}

float FightModel::hit_chance(const Enemy& enemy, Vec2 from, Vec2 centre, Vec2 expected,
                             bool grounded) const {
  if (!weights_.dodging) return unthinking_hit_chance;
  const WeaponSpec& gun = spec(enemy.weapon);
  const float range = std::max(distance(from, centre), 0.1F);
  const Vec2 line = (centre - from) / range;
  // Only the error across the line of fire makes a shot miss.
  const float error = std::abs(cross(line, centre - expected));
  float size = half_size_across(line);
  size += range * float(gun.spread_tenths) / 2000;
  if (grounded) size += gun.explosion_radius / 2;
  // An instant shot is aimed at one moment, which the estimate knows; a flying one is not.
  if (gun.instant()) return std::max(saturate(1.7F - error / size), 0.25F - 0.05F * error);
  return std::max(saturate(1.15F - 0.35F * error / size), least_hit_chance);
}

float FightModel::position_value(Vec2 centre, Vec2 target, bool visible) const {
  const Vec2 offset = centre - target;
  const float range = std::max(length(offset), 0.1F);
  const float behind = -dot(situation_.enemies[0].facing, offset) / range;
  const float per_second = weights_.height * std::clamp(-offset.y / 5, -1.0F, 1.0F) +
                           weights_.behind * behind + weights_.hidden * float(!visible) -
                           weights_.range * std::abs(range - weights_.best_range) / 8;
  return per_second * press_seconds;
}

FightModel::Score FightModel::score(const Body& body, int depth, bool aiming, Vec2 drift,
                                    FightState& state) const {
  const Vec2 centre = body.centre();
  const int ticks = depth * fight_press_ticks;
  Score score;
  for (std::size_t i = 0; i < situation_.enemies.size(); ++i) {
    if (i > 0 && !weights_.firing_lines) break;
    const Enemy& enemy = situation_.enemies[i];
    const Vec2 from = enemy_centres_[i][depth];
    const Vec2 offset = centre - from;
    const float range = length(offset);
    const bool visible = !enemy.supposed && std::abs(offset.x) < view_size.x / 2 + view_lead / 2 &&
                         std::abs(offset.y) < view_size.y / 2 + view_lead / 2 &&
                         terrain_.clear_line(from, centre, self_.map_state);
    state.seen[i] = std::uint8_t(state.seen[i] << 1 | int(visible));

    if (i == 0 && !enemy.supposed) {
      const Loadout& own = self_.loadout;
      const bool ready = ticks >= std::max(own.cooldown_ticks, own.reload_ticks);
      const float chance = visible && ready && aiming ? firing_chance : 0;
      score.value += weights_.damage_dealt * enemy.worth * typical_damage(own.held, range) *
                     discharge(state.own_charge, chance, own.held);
      score.value += position_value(centre, from, visible);
      if (weights_.cover && !ready && !visible) score.value += ducking_worth * press_seconds;
    }
    if (self_.map_state.tick + ticks + fight_press_ticks < enemy.ready_at) continue;

    // An enemy fires at what it saw two presses ago, whether or not the bot is still there.
    const bool anywhere = enemy.supposed || !weights_.cover;
    const bool noticed = (state.seen[i] & 4) != 0 || anywhere;
    const float aimed = saturate(4 * dot(enemy.facing, offset) / std::max(range, 0.1F) - 2.8F);
    const float attention =
        weights_.firing_lines ? mix(least_attention, 1, aimed) : usual_attention;
    const float fired =
        discharge(state.enemy_charge[i],
                  firing_chance * (noticed ? 1 : snap_shot_share * float(visible)), enemy.weapon);
    const float exposed = visible || anywhere ? 1 : hidden_share;
    if (exposed == 0) continue;

    const bool instant = spec(enemy.weapon).instant();
    const Vec2* expected = instant ? state.expected_soon.data() : state.expected_late.data();
    const float at_stake = exposed * weights_.damage_taken * enemy.threat * attention *
                           typical_damage(enemy.weapon, range);
    score.value -= at_stake * fired * hit_chance(enemy, from, centre, expected[0], body.grounded());
    if (depth == situation_.limits.depth) continue;
    score.outlook -= at_stake * state.enemy_charge[i] * firing_chance / 2 *
                     hit_chance(enemy, from, centre + drift, expected[1], body.grounded());
  }
  return score;
}

}  // namespace rb::lookahead
