#include "bots/lookahead/fight_model.h"

#include <algorithm>

#include "bots/lookahead/forecast.h"
#include "bots/lookahead/rough_forecast.h"
#include "game/movement/view_range.h"
#include "game/weapons/tuning.h"

namespace rb::lookahead {
namespace {

constexpr float press_seconds = fight_press_ticks * tick_seconds;
/// The chance that a player with a shot ready and a target in sight fires during one press.
constexpr float firing_chance = 0.45F;
/// The same for an enemy who has had its shot ready for a while, and has not fired it.
constexpr float late_firing_chance = 0.28F;
/// The same in the press in which its weapon becomes ready, and the share of those shots that leave
/// on that very tick.
constexpr float prompt_firing_chance = 0.9F;
constexpr float prompt_share = 0.6F;
/// The share of enemies who lead a shot round the swing of a rope.
constexpr float share_of_experts = 0.5F;
/// A line of fire from above, for an enemy whose place is not known.
constexpr Vec2 slant{0.83F, 0.56F};
/// The share of its attention that the bot gets from an enemy who aims elsewhere, or, without
/// minding firing lines, from any.
constexpr float least_attention = 0.8F;
constexpr float usual_attention = 0.9F;
/// The share of that chance that is left when the bot has only just come into sight.
constexpr float snap_shot_share = 0.25F;
/// For each second behind cover while the bot's own weapon is not ready.
constexpr float ducking_worth = 60;
/// Cover is not worth taking for a shorter wait than this, such as between a blaster's bolts.
constexpr int emerging_ticks = 10;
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

/// Whether a player who turns toward the point has it on screen. Near the map's edge, where the
/// view stops scrolling, one player can see another who cannot see back.
bool can_see(const Map& map, Vec2 eye, Vec2 point) {
  return view_box(map, eye + normalised(point - eye) * view_lead, {}, 0).contains(point);
}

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
                       const Terrain& terrain, const tactics::TravelGrid& grid,
                       const RecentBodies& recent)
    : situation_(situation),
      weights_(situation.weights),
      self_(self),
      terrain_(terrain),
      grid_(grid) {
  const Tick now = self.map_state.tick;
  for (std::size_t i = 0; i < situation.enemies.size(); ++i) {
    const Enemy& enemy = situation.enemies[i];
    RoughForecast forecast(enemy.body, enemy.seen_at, grid);
    for (int depth = 0; depth <= situation.limits.depth; ++depth) {
      const Tick tick = now + Tick{depth} * fight_press_ticks;
      enemy_centres_[i][depth] =
          enemy.supposed
              ? enemy.body.centre()
              : forecast.centre_at(std::min(tick, enemy.seen_at + longest_forecast_ticks));
    }
    start_.enemy_charge[i] = 1;
    for (const Body* past : {&recent[0], &recent[fight_press_ticks], &self.body}) {
      const Vec2 eye = past == &self.body ? enemy_centres_[i][0] : enemy.body.centre();
      const bool seen = can_see(terrain.map(), eye, past->centre()) &&
                        terrain.clear_line(eye, past->centre(), self.map_state);
      start_.seen[i] = std::uint8_t(start_.seen[i] << 1 | int(seen));
    }
    (spec(enemy.weapon).instant() ? instant_shots_ : slow_shots_) = weights_.dodging;
  }
  start_.own_charge = 1;
  look_from(recent[0], -2, start_);
  look_from(recent[fight_press_ticks], -1, start_);
  for (int tick = 1 - LeadModel::delay_ticks; tick <= 0; ++tick) {
    follow(recent[recent.size() - 1 + tick], tick, start_);
  }
  if (weights_.dodging) fly_projectiles();
}

void FightModel::fly_projectiles() {
  Surroundings around{self_.map_state};
  const Tick now = self_.map_state.tick;
  for (Projectile projectile : situation_.projectiles) {
    Path path{.gun = &spec(projectile.weapon)};
    Tick tick = situation_.projectiles_seen_at;
    while (!path.explodes && tick < now + most_ticks) {
      around.map_state.tick = ++tick;
      const ProjectileStep step = step_projectile(projectile, terrain_, around);
      projectile = step.projectile;
      path.explodes = step.ended;
      path.ticks = int(tick - now);
      if (path.ticks > 0) path.points[path.ticks] = projectile.position;
    }
    if (path.ticks > 0) paths_.push_back(path);
  }
}

void FightModel::look_from(const Body& body, int depth, FightState& state) const {
  if (!slow_shots_) return;
  const bool within_plan = situation_.limits.depth - depth >= 3;
  const Vec2 late =
      RoughForecast(body, 0, grid_).centre_at(within_plan ? 3 * fight_press_ticks : 0);
  state.expected = {state.expected[1], state.expected[2], late};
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

float FightModel::flying_hit_chance(const Shot& shot, Vec2 error, bool grounded) const {
  if (!weights_.dodging) return unthinking_hit_chance;
  const float splash = grounded ? spec(shot.enemy.weapon).explosion_radius / 2 : 0;
  const float across = std::abs(cross(shot.line, error)) / (half_size_across(shot.line) + splash);
  return std::max(saturate(1.15F - 0.35F * across), least_hit_chance);
}

float FightModel::instant_chance(const Shot& shot, const LeadModel::Errors& errors,
                                 int first_tick) const {
  if (!weights_.dodging) return unthinking_hit_chance;
  if (shot.enemy.supposed) {
    // It may as well be above or below, and at first sight it has no time to read a swing.
    const auto from = [&](Vec2 line) { return instant_hit_chance(errors, line, 0, 0); };
    return (2 * from({1, 0}) + from(slant) + from({slant.x, -slant.y})) / 4;
  }
  const float spread = shot.range * float(spec(shot.enemy.weapon).spread_tenths) / 2000;
  const auto during = [&](std::span<const LeadModel::Leads> ticks) {
    return instant_hit_chance(ticks, shot.line, spread, share_of_experts);
  };
  const Tick ready = shot.enemy.ready_at - (self_.map_state.tick + first_tick);
  if (ready < 0 || ready >= fight_press_ticks) return during(errors);
  // One who has been waiting for its weapon most likely fires the moment that it can.
  const std::span later = std::span(errors).subspan(std::size_t(ready));
  return mix(during(later), during(later.first(1)), prompt_share);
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

float FightModel::attack_value(const Body& body, int depth, bool aiming, bool clear,
                               FightState& state) const {
  const Enemy& target = situation_.enemies[0];
  const Vec2 centre = body.centre();
  const Vec2 there = enemy_centres_[0][depth];
  const float range = std::max(distance(centre, there), 0.1F);
  const bool visible = clear && can_see(terrain_.map(), centre, there);
  const Loadout& own = self_.loadout;
  const int idle_ticks = std::max(own.cooldown_ticks, own.reload_ticks) - depth * fight_press_ticks;
  const float chance = visible && idle_ticks <= 0 && aiming ? firing_chance : 0;
  float value = weights_.damage_dealt * target.worth * typical_damage(own.held, range) *
                discharge(state.own_charge, chance, own.held);
  value += position_value(centre, there, visible);
  // It comes out a little before its weapon is ready, so as to lose no time.
  if (weights_.cover && !visible && idle_ticks > emerging_ticks) {
    value += ducking_worth * press_seconds;
  }
  return value;
}

FightModel::Score FightModel::threat(std::size_t index, const Body& body, int depth, Vec2 drift,
                                     FightState& state) const {
  const Enemy& enemy = situation_.enemies[index];
  const int ticks = depth * fight_press_ticks;
  const Tick wait = enemy.ready_at - (self_.map_state.tick + ticks);
  if (wait > fight_press_ticks) return {};

  const Vec2 offset = body.centre() - enemy_centres_[index][depth];
  const float range = std::max(length(offset), 0.1F);
  // Bodies pass through each other, and a line of no length would make every score NaN.
  const Shot shot{enemy, offset == Vec2{} ? Vec2{1, 0} : offset / range, range};
  const bool instant = spec(enemy.weapon).instant();
  const bool visible = (state.seen[index] & 1) != 0;
  // An enemy fires at what it saw two presses ago, whether or not the bot is still there.
  const bool anywhere = enemy.supposed || !weights_.cover;
  const bool noticed = (state.seen[index] & 4) != 0 || anywhere;
  const float aimed = saturate(4 * dot(enemy.facing, shot.line) - 2.8F);
  const float attention = weights_.firing_lines ? mix(least_attention, 1, aimed) : usual_attention;
  const float exposed = visible || anywhere ? 1 : weights_.hidden_share;
  const float at_stake = exposed * weights_.damage_taken * enemy.threat * attention *
                         typical_damage(enemy.weapon, range);
  float& charge = state.enemy_charge[index];

  Score score;
  if (wait <= 0) {
    const float eager = wait > -fight_press_ticks ? prompt_firing_chance : late_firing_chance;
    const float fired =
        discharge(charge, eager * (noticed ? 1 : snap_shot_share * float(visible)), enemy.weapon);
    score.value =
        -at_stake * fired *
        (instant ? instant_chance(shot, state.lead.errors(), ticks - fight_press_ticks + 1)
                 : flying_hit_chance(shot, body.centre() - state.expected[0], body.grounded()));
  }
  if (depth == situation_.limits.depth) return score;
  score.outlook =
      -at_stake * charge * firing_chance *
      (instant
           ? instant_chance(shot, state.lead.coming_errors(body, ticks, drift), ticks + 1)
           : flying_hit_chance(shot, body.centre() + drift - state.expected[1], body.grounded()) /
                 2);
  return score;
}

FightModel::Score FightModel::score(const Body& body, int depth, bool aiming, Vec2 drift,
                                    FightState& state) const {
  const Vec2 centre = body.centre();
  // One who cannot fire by this tick is no threat to any press.
  const Tick last_tick =
      self_.map_state.tick + Tick{situation_.limits.depth + 1} * fight_press_ticks;
  Score score;
  for (std::size_t i = 0; i < situation_.enemies.size(); ++i) {
    const Enemy& enemy = situation_.enemies[i];
    if (i > 0 && !weights_.firing_lines && !enemy.supposed) continue;
    if (i > 0 && enemy.ready_at > last_tick) continue;
    const Vec2 from = enemy_centres_[i][depth];
    const bool clear = !enemy.supposed && terrain_.clear_line(from, centre, self_.map_state);
    const bool seen = clear && can_see(terrain_.map(), from, centre);
    state.seen[i] = std::uint8_t(state.seen[i] << 1 | int(seen));
    if (i == 0 && !enemy.supposed) score.value += attack_value(body, depth, aiming, clear, state);
    const Score danger = threat(i, body, depth, drift, state);
    score.value += danger.value;
    score.outlook += danger.outlook;
  }
  return score;
}

}  // namespace rb::lookahead
