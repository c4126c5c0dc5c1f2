#include "bots/brain/pickup_choice.h"

#include <algorithm>

#include "bots/brain/weapon_choice.h"
#include "bots/brain/zone_sense.h"

namespace rb::brain {
namespace {

/// A pickup this far away has half the appeal of one at the bot's feet.
constexpr float half_appeal_seconds = 1.3F;
/// With this, an ordinary pickup that is two seconds away and may be gone has about half its worth.
constexpr float appeal_scale = 3.3F;
constexpr float sought_favour = 1.2F;
/// How long a pickup usually lies before somebody takes it.
constexpr float lying_seconds = 6;
/// Knowing that it was there is worth half as much after this long.
constexpr float stale_seconds = 3;
constexpr float longest_wait_seconds = 1.3F;
constexpr float powerup_wait_seconds = 3;
/// The share of the graph's travel time that a bot takes when it swings freely.
constexpr float swinging_pace = 0.65F;

constexpr float powerup_worth = 2.2F;
constexpr float armor_worth = 1.3F;
/// For the rounds of a weapon that it already has, when its reserve is empty.
constexpr float refill_worth = 0.15F;
struct WeaponWorth {
  float unarmed;      ///< To a bot with nothing but the blaster.
  float armed_share;  ///< What is left of that to one with every other weapon.
};
/// Only an instant shot hits a player who moves well, so those weapons are worth going further for.
constexpr std::array<WeaponWorth, weapon_count> weapon_worths{{
    {0, 0},          // blaster
    {1.8F, 0.7F},    // shotgun
    {0.55F, 0.25F},  // rocket
    {0.55F, 0.25F},  // grenade
    {1.8F, 0.25F},   // railgun
}};
static_assert(weapon_worths.back().unarmed > 0, "a new weapon needs its row");
constexpr float unarmed_sniper_interest = 0.9F;
constexpr float armed_sniper_interest = 0.05F;
constexpr float team_mate_claim = 0.7F;
constexpr int claim_fade_ticks = to_ticks(2.5);

float gear_worth(const BrainContext& context, PickupKind kind) {
  const Loadout& loadout = context.now.self.loadout;
  const bool tactical = context.mood.tactical;
  if (kind == PickupKind::powerup) return tactical ? powerup_worth : 0.4F;
  const std::optional<Weapon> weapon = weapon_of(kind);
  if (!weapon) {
    return (tactical ? armor_worth : 0.2F) * (1 - float(context.now.vitals.armor) / max_armor);
  }
  const WeaponWorth& worth = weapon_worths[int(*weapon)];
  const float taste =
      std::min(context.character.weapons[*weapon], 1.3F) * (tactical ? worth.unarmed : 1);
  if (!usable(loadout, *weapon)) return taste * mix(1, worth.armed_share, firepower(loadout));
  const float stock = float(loadout.reserve[int(*weapon)]) / float(spec(*weapon).max_reserve);
  return taste * refill_worth * (1 - stock);
}

/// A sniper's first need is a railgun. With one, it would rather fight than fetch other gear.
float sniper_interest(const BrainContext& context, PickupKind kind) {
  if (context.character.approach != Approach::snipe || kind == PickupKind::railgun) return 1;
  return usable(context.now.self.loadout, Weapon::railgun) ? armed_sniper_interest
                                                           : unarmed_sniper_interest;
}

/// Divides the appeal of a pickup that team-mates are nearer to.
float team_claim(const BrainContext& context, Vec2 pickup) {
  if (!context.mood.tactical) return 1;
  const float own_range = distance(context.now.feet(), pickup);
  float claim = 1;
  for (const Track& mate : context.memory.tracks()) {
    if (!mate.ally || distance(mate.body.position, pickup) >= own_range) continue;
    const float fresh = 1 - float(context.age(mate.seen_at)) / claim_fade_ticks;
    claim *= 1 + team_mate_claim * std::clamp(fresh, 0.0F, 1.0F);
  }
  return claim;
}

/// The chance that a pickup is there for a bot that arrives then, or comes back while it waits. One
/// that the bot knows nothing recent of is less likely to be there, the longer it takes to come
/// back.
float chance_there(const PlaceMemory& place, PickupKind kind, Tick arrival, int wait_ticks) {
  const float usual = lying_seconds / (lying_seconds + float(to_seconds(respawn_ticks(kind))));
  if (place.ready_by == never) return usual;
  // A few evenly spread moments stand for all those at which it may come back.
  constexpr int moments = 4;
  float sum = 0;
  for (int moment = 0; moment < moments; ++moment) {
    const float lain_ticks = mix(float(arrival - place.ready_from), float(arrival - place.ready_by),
                                 (float(moment) + 0.5F) / moments);
    if (lain_ticks < float(-wait_ticks)) continue;
    const float staleness = std::max(lain_ticks, 0.0F) * tick_seconds / stale_seconds;
    sum += mix(usual, 1, 1 / (1 + staleness * staleness));
  }
  return sum / moments;
}

}  // namespace

PickupChoices choose_pickups(const BrainContext& context, std::span<const Tick> shunned_until,
                             int sought) {
  const Observation& now = context.now;
  const std::vector<Pickup>& pickups = context.map().pickups;
  const float pace = context.swings() ? swinging_pace : 1;
  std::array<float, int(PickupKind::shotgun) + weapon_count - 1> worths{};
  for (std::size_t kind = 0; kind < worths.size(); ++kind) {
    const auto pickup = PickupKind(kind);
    if (pickup == PickupKind::health) {
      worths[kind] = float(now.vitals.health < max_health);
    } else if (!context.mood.lazy) {
      worths[kind] = gear_worth(context, pickup) * sniper_interest(context, pickup);
    }
  }
  PickupChoices choices;
  for (int index = 0; index < int(pickups.size()); ++index) {
    const Pickup& pickup = pickups[index];
    const PlaceMemory& place = context.memory.place(index);
    const float worth =
        appeal_scale * worths[int(pickup.kind)] * (index == sought ? sought_favour : 1);
    PickupChoice& best = pickup.kind == PickupKind::health ? choices.health : choices.gear;
    if (worth <= best.appeal || shunned_until[index] > now.tick()) continue;
    const nav::NodeId node = context.graph().pickup_node(index);
    if (node == nav::no_node) continue;
    const float seconds = context.tactical_map.seconds(context.node, node) * pace;
    const Tick arrival = now.tick() + to_ticks(seconds);
    // It is worth coming early to a power-up whose time is known, to hold the ground around it.
    const bool timed = pickup.kind == PickupKind::powerup && place.timed();
    const float wait =
        timed ? powerup_wait_seconds * (index == sought ? 2 : 1) : longest_wait_seconds;
    const float unclaimed = worth * chance_there(place, pickup.kind, arrival, to_ticks(wait)) /
                            (1 + seconds / half_appeal_seconds);
    if (unclaimed <= best.appeal) continue;
    const float appeal = unclaimed / team_claim(context, pickup.position);
    if (appeal > best.appeal && worth_the_trip(context, node)) best = {index, seconds, appeal};
  }
  return choices;
}

bool worth_the_trip(const BrainContext& context, nav::NodeId node) {
  if (node != nav::no_node && !stays_in_zone(context.now, context.tactical_map.position(node)))
    return false;
  const nav::Graph& graph = context.graph();
  if (node == nav::no_node || !graph.connects(context.node, node)) return false;
  // From a perch that nothing leads back to, any way that leads on to a pickup or spawn will do.
  if (graph.connects(node, context.node)) return true;
  const Map& map = context.map();
  const int places = place_count(map);
  const int stride = places / 8 + 1;
  int onward = 0;
  for (int place = 0; place < places; place += stride) {
    onward += graph.connects(node, graph.locate(place_position(map, place))) ? 1 : -1;
  }
  return onward >= 0;
}

}  // namespace rb::brain
