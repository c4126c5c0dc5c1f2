#include "bots/brain/assessment.h"

#include "bots/brain/position_picker.h"
#include "bots/brain/weapon_choice.h"
#include "bots/tactics/positions.h"

namespace rb::brain {
namespace {

/// How long each of these takes to fade to nothing.
constexpr int sight_fade_ticks = to_ticks(1.2);
constexpr int threat_fade_ticks = to_ticks(2.5);
constexpr int hurt_fade_ticks = to_ticks(1.5);
constexpr int panic_fade_ticks = to_ticks(1.5);

/// The travel times at which each of these is no longer near at all.
constexpr float enemy_far_seconds = 3;
constexpr float health_far_seconds = 10;
constexpr float cover_far_seconds = 1.6F;
constexpr float flag_far_seconds = 12;

/// The appeal of a health pickup that is surely there, and a second or two away.
constexpr float sure_health_appeal = 1.5F;
constexpr float sniper_alarm_range = 5;
constexpr float shared_target_priority = 2;
constexpr float bystander_priority = 0.6F;
constexpr float sitting_target_priority = 3;
constexpr float crowd = 4;
/// One bot in this many guards the flag.
constexpr int defender_every = 3;

float fading(Tick age, int ticks) { return std::clamp(1 - float(age) / float(ticks), 0.0F, 1.0F); }
float nearness(float seconds, float far) { return std::max(1 - seconds / far, 0.0F); }

float seconds_to(const BrainContext& context, Vec2 position) {
  return context.tactical_map.seconds(context.node, context.graph().locate(position));
}

void assess_enemies(const BrainContext& context, Considerations& considerations) {
  for (const Track& track : context.memory.tracks()) {
    if (track.ally) continue;
    const Tick age = context.age(track.seen_at);
    considerations[Consideration::lead] =
        std::max(considerations[Consideration::lead], fading(age, Memory::stale_ticks));
    if (age >= threat_fade_ticks) continue;
    const float fresh = fading(age, threat_fade_ticks);
    const float range = context.range_to(track);
    // A bullet does not take the long way round.
    const float seconds = track.in_sight ? range / 10 : seconds_to(context, track.body.position);
    const float near = nearness(seconds, enemy_far_seconds) * fresh;
    considerations[Consideration::enemy_nearness] =
        std::max(considerations[Consideration::enemy_nearness], near);
    if (near > 0)
      considerations[Consideration::enemy_count] =
          std::min(considerations[Consideration::enemy_count] + fresh / crowd, 1.0F);
    // Once running, it takes more room to calm down than it took to panic.
    const float panic_range = context.character.panic_range;
    if (range < panic_range * 1.5F && !track.sitting_target()) {
      const float fright = std::min(3 - 2 * range / panic_range, 1.0F);
      considerations[Consideration::panic] =
          std::max(considerations[Consideration::panic], fright * fading(age, panic_fade_ticks));
    }
  }
  if (const auto& clue = context.memory.clue()) {
    const float heard = 0.7F * fading(context.age(clue->tick), Memory::stale_ticks);
    considerations[Consideration::lead] = std::max(considerations[Consideration::lead], heard);
  }
  if (context.target == nullptr) return;
  considerations[Consideration::enemy_in_sight] =
      fading(context.age(context.target->seen_at), sight_fade_ticks);
  // One who is hurt and stays put is as easy to finish as one who is badly hurt.
  const int wounds = context.target->damage_taken;
  const int easy = wounds > 0 && context.target->camping() ? max_health / 2 : 0;
  considerations[Consideration::enemy_wounded] =
      std::min(float(wounds + easy) / max_health, 1.0F) *
      fading(context.age(context.target->seen_at), Memory::stale_ticks);
  if (context.features.cover && context.mood.tactical &&
      considerations[Consideration::enemy_in_sight] > 0) {
    const auto seconds = tactics::seconds_to_cover(
        context.tactical_map, context.node, context.graph().locate(context.target->body.position));
    if (seconds)
      considerations[Consideration::cover_nearness] = nearness(*seconds, cover_far_seconds);
  }
}

void assess_flags(const BrainContext& context, Considerations& considerations) {
  const Observation& now = context.now;
  const auto flag_nearness = [&](bool own) {
    const nav::NodeId node = context.graph().locate(flag_whereabouts(context, own));
    if (!context.graph().connects(context.node, node)) return 0.0F;
    return std::max(nearness(context.tactical_map.seconds(context.node, node), flag_far_seconds),
                    0.1F);
  };
  const bool carrying = context.carrying();
  const bool ally_has_it = !carrying && now.enemy_flag.carrier != no_seat;
  considerations[Consideration::carrying] = float(carrying);
  considerations[Consideration::ally_carrying] = float(ally_has_it);
  considerations[Consideration::defender] =
      float(!carrying && (context.order ? context.ordered(TeamOrder::Kind::defend)
                                        : now.team_rank % defender_every == 1));
  considerations[Consideration::enemy_flag_free] = carrying      ? 1
                                                   : ally_has_it ? 0
                                                                 : flag_nearness(false);
  considerations[Consideration::own_flag_away] = now.own_flag.home ? 0 : flag_nearness(true);
}

/// It answers whoever is firing at it, and joins its fire to a team-mate's.
float firing_line_priority(const BrainContext& context, const Track& enemy) {
  if (!context.features.firing_lines || !context.mood.tactical || !enemy.in_sight) return 1;
  const bool shared = std::ranges::any_of(context.memory.tracks(), [&](const Track& mate) {
    return mate.ally && mate.in_sight && mate.aims_at(enemy.body.centre());
  });
  const bool can_wait = !enemy.attacking() && !enemy.carrying && !is_walker(enemy.seat) &&
                        enemy.damage_taken < max_health / 2;
  return (shared ? shared_target_priority : 1) * (can_wait ? bystander_priority : 1);
}

}  // namespace

Seat choose_target(const BrainContext& context) {
  const bool provoked = context.age(context.memory.hurt_at()) < hurt_fade_ticks;
  Seat best = no_seat;
  float most = 0;
  for (const Track& track : context.memory.tracks()) {
    const bool present = &track == context.target;
    const bool matters = present || provoked || track.carrying || track.attacking();
    if (track.ally || (context.mood.lazy && !matters)) continue;
    // A sniper picks out whoever is at its own range, unless someone is nearly upon it.
    const float range = context.range_to(track);
    const bool sniping =
        context.character.approach == Approach::snipe && range > sniper_alarm_range;
    float priority = 1 / ((sniping ? std::abs(range - fighting_range(context)) : range) + 5);
    priority *= 1 + context.character.grudge * context.memory.grudge(track.seat);
    if (!track.in_sight) priority *= 0.15F / (1 + float(to_seconds(context.age(track.seen_at))));
    if (track.carrying) priority *= 3;
    if (track.powered) priority *= 1.3F;
    priority *= 1 + float(track.damage_taken) / max_health;
    if (!sniping) priority *= firing_line_priority(context, track);
    if (track.sitting_target()) priority *= sitting_target_priority;
    if (track.shielded) priority *= 0.15F;
    if (present) priority *= 1.3F;
    if (priority > most) {
      most = priority;
      best = track.seat;
    }
  }
  return best;
}

Assessment assess(const BrainContext& context, std::span<const Tick> shunned_until, int sought) {
  const Observation& now = context.now;
  const Loadout& loadout = now.self.loadout;
  Assessment result;
  Considerations& considerations = result.considerations;
  considerations[Consideration::health] = std::min(float(now.vitals.health) / max_health, 1.0F);
  const float rounds = loadout.magazine[int(loadout.held)];
  considerations[Consideration::magazine] = loadout.reload_ticks > 0 ? 0
                                            : can_reload(loadout)
                                                ? rounds / float(spec(loadout.held).magazine)
                                                : 1;
  considerations[Consideration::firepower] = firepower(loadout);
  considerations[Consideration::under_fire] =
      fading(context.age(context.memory.hurt_at()), hurt_fade_ticks);
  considerations[Consideration::hunting] =
      float(context.mood.hunting || context.ordered(TeamOrder::Kind::attack));
  considerations[Consideration::wariness] =
      float(float(now.vitals.health) < context.character.wary_health);
  assess_enemies(context, considerations);
  // Nobody wanders off from a fight that is nearly won.
  if (considerations[Consideration::enemy_wounded] > 0.4F)
    considerations[Consideration::hunting] = 1;
  if (context.match_info.pickups) result.pickups = choose_pickups(context, shunned_until, sought);
  const auto& [health, gear] = result.pickups;
  if (health.pickup >= 0) {
    considerations[Consideration::health_nearness] = nearness(health.seconds, health_far_seconds);
    considerations[Consideration::health_appeal] =
        std::min(health.appeal / sure_health_appeal, 1.0F);
  }
  considerations[Consideration::gear_appeal] = std::min(gear.appeal, 1.0F);
  if (context.match_info.flags) assess_flags(context, considerations);
  return result;
}

Vec2 flag_base(const BrainContext& context, bool own) {
  for (const FlagBase& base : context.map().flags) {
    if ((base.team == context.now.team) == own) return base.position;
  }
  return context.now.feet();
}

Vec2 flag_whereabouts(const BrainContext& context, bool own) {
  if (const std::optional<Clue>& known = context.memory.flag(own)) return known->position;
  const FlagStatus& status = own ? context.now.own_flag : context.now.enemy_flag;
  return flag_base(context, status.carrier == no_seat ? own : !own);
}

}  // namespace rb::brain
