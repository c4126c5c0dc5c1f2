#include "bots/brain/assessment.h"

#include "bots/brain/armoury.h"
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
/// A pickup this far away has half its appeal.
constexpr float gear_half_seconds = 3.5F;
constexpr float longest_wait_seconds = 0.7F;

constexpr float crowd = 4;
constexpr float favour = 1.35F;
/// One bot in this many guards the flag.
constexpr int defender_every = 3;

float fading(Tick age, int ticks) { return std::clamp(1 - float(age) / float(ticks), 0.0F, 1.0F); }
float nearness(float seconds, float far) { return std::max(1 - seconds / far, 0.0F); }

float seconds_to(const Situation& situation, Vec2 position) {
  return situation.survey.seconds(situation.node, situation.graph().locate(position));
}

float gear_worth(const Situation& situation, PickupKind kind) {
  const Loadout& loadout = situation.now.self.loadout;
  if (kind == PickupKind::powerup) return situation.mood.shrewd ? 1 : 0.4F;
  const std::optional<Weapon> weapon = weapon_of(kind);
  if (!weapon) {
    return (situation.mood.shrewd ? 0.8F : 0.2F) *
           (1 - float(situation.now.vitals.armor) / max_armor);
  }
  const float taste = std::min(situation.character.weapons[*weapon], 1.3F);
  if (!usable(loadout, *weapon)) return taste * mix(1, 0.35F, firepower(loadout));
  const float stock = float(loadout.reserve[int(*weapon)]) / float(spec(*weapon).max_reserve);
  return taste * 0.3F * (1 - stock);
}

void find_pickups(const Situation& situation, std::span<const Tick> shunned_until, int sought,
                  Assessment& result) {
  const Observation& now = situation.now;
  const std::vector<Pickup>& pickups = situation.map().pickups;
  std::array<float, int(PickupKind::railgun) + 1> worths{};
  for (std::size_t kind = 0; kind < worths.size(); ++kind) {
    worths[kind] = PickupKind(kind) == PickupKind::health ? float(now.vitals.health < max_health)
                   : situation.mood.lazy                  ? 0
                                                          : gear_worth(situation, PickupKind(kind));
  }
  for (int index = 0; index < int(pickups.size()); ++index) {
    const float worth = worths[int(pickups[index].kind)] * (index == sought ? favour : 1);
    Find& best = pickups[index].kind == PickupKind::health ? result.health : result.gear;
    if (worth <= best.appeal || shunned_until[index] > now.tick()) continue;
    const nav::NodeId node = situation.graph().pickup_node(index);
    if (node == nav::no_node) continue;
    const float seconds = situation.survey.seconds(situation.node, node);
    const float appeal = worth / (1 + seconds / gear_half_seconds);
    const Tick arrival = now.tick() + to_ticks(seconds + longest_wait_seconds);
    if (appeal > best.appeal && situation.memory.place(index).ready_at <= arrival &&
        worth_the_trip(situation, node)) {
      best = {index, seconds, appeal};
    }
  }
}

void assess_enemies(const Situation& situation, Cues& cues) {
  for (const Track& track : situation.memory.tracks()) {
    if (track.ally) continue;
    const Tick age = situation.age(track.seen_at);
    cues[Cue::lead] = std::max(cues[Cue::lead], fading(age, Memory::stale_ticks));
    if (age >= threat_fade_ticks) continue;
    const float fresh = fading(age, threat_fade_ticks);
    const float range = situation.range_to(track);
    // A bullet does not take the long way round.
    const float seconds = track.in_sight ? range / 10 : seconds_to(situation, track.body.position);
    const float near = nearness(seconds, enemy_far_seconds) * fresh;
    cues[Cue::enemy_nearness] = std::max(cues[Cue::enemy_nearness], near);
    if (near > 0) cues[Cue::enemy_count] = std::min(cues[Cue::enemy_count] + fresh / crowd, 1.0F);
    // Once running, it takes more room to calm down than it took to panic.
    const float panic_range = situation.character.panic_range;
    if (range < panic_range * 1.5F) {
      const float fright = std::min(3 - 2 * range / panic_range, 1.0F);
      cues[Cue::panic] = std::max(cues[Cue::panic], fright * fading(age, panic_fade_ticks));
    }
  }
  if (const auto& clue = situation.memory.clue()) {
    const float heard = 0.7F * fading(situation.age(clue->tick), Memory::stale_ticks);
    cues[Cue::lead] = std::max(cues[Cue::lead], heard);
  }
  if (situation.target == nullptr) return;
  cues[Cue::enemy_in_sight] = fading(situation.age(situation.target->seen_at), sight_fade_ticks);
  if (situation.faculties.cover && situation.mood.shrewd && cues[Cue::enemy_in_sight] > 0) {
    const auto seconds =
        tactics::seconds_to_cover(situation.survey, situation.node,
                                  situation.graph().locate(situation.target->body.position));
    if (seconds) cues[Cue::cover_nearness] = nearness(*seconds, cover_far_seconds);
  }
}

void assess_flags(const Situation& situation, Cues& cues) {
  const Observation& now = situation.now;
  const auto within_reach = [&](bool own) {
    const nav::NodeId node = situation.graph().locate(flag_whereabouts(situation, own));
    if (!situation.graph().connects(situation.node, node)) return 0.0F;
    return std::max(nearness(situation.survey.seconds(situation.node, node), flag_far_seconds),
                    0.1F);
  };
  const bool carrying = situation.carrying();
  const bool ally_has_it = !carrying && now.enemy_flag.carrier != no_seat;
  cues[Cue::carrying] = float(carrying);
  cues[Cue::ally_carrying] = float(ally_has_it);
  cues[Cue::defender] = float(!carrying && now.team_rank % defender_every == 1);
  cues[Cue::enemy_flag_free] = carrying ? 1 : ally_has_it ? 0 : within_reach(false);
  cues[Cue::own_flag_away] = now.own_flag.home ? 0 : within_reach(true);
}

}  // namespace

Seat choose_target(const Situation& situation) {
  const bool provoked = situation.age(situation.memory.hurt_at()) < hurt_fade_ticks;
  Seat best = no_seat;
  float most = 0;
  for (const Track& track : situation.memory.tracks()) {
    const bool present = &track == situation.target;
    if (track.ally || (situation.mood.lazy && !present && !provoked && !track.carrying)) continue;
    float priority = 1 / (situation.range_to(track) + 5);
    priority *= 1 + situation.character.grudge * situation.memory.grudge(track.seat);
    if (!track.in_sight) priority *= 0.15F / (1 + float(to_seconds(situation.age(track.seen_at))));
    if (track.carrying) priority *= 3;
    if (track.powered) priority *= 1.3F;
    if (track.shielded) priority *= 0.3F;
    if (present) priority *= 1.6F;
    if (priority > most) {
      most = priority;
      best = track.seat;
    }
  }
  return best;
}

Assessment assess(const Situation& situation, std::span<const Tick> shunned_until, int sought) {
  const Observation& now = situation.now;
  const Loadout& loadout = now.self.loadout;
  Assessment result;
  Cues& cues = result.cues;
  cues[Cue::health] = std::min(float(now.vitals.health) / max_health, 1.0F);
  const float rounds = loadout.magazine[int(loadout.held)];
  cues[Cue::magazine] = loadout.reload_ticks > 0 ? 0
                        : can_reload(loadout)    ? rounds / float(spec(loadout.held).magazine)
                                                 : 1;
  cues[Cue::firepower] = firepower(loadout);
  cues[Cue::under_fire] = fading(situation.age(situation.memory.hurt_at()), hurt_fade_ticks);
  cues[Cue::hunting] = float(situation.mood.hunting);
  cues[Cue::wariness] = float(float(now.vitals.health) < situation.character.wary_health);
  assess_enemies(situation, cues);
  if (situation.briefing.pickups) find_pickups(situation, shunned_until, sought, result);
  if (result.health.pickup >= 0) {
    cues[Cue::health_nearness] = nearness(result.health.seconds, health_far_seconds);
  }
  cues[Cue::gear_appeal] = std::min(result.gear.appeal, 1.0F);
  if (situation.briefing.flags) assess_flags(situation, cues);
  return result;
}

bool worth_the_trip(const Situation& situation, nav::NodeId node) {
  const nav::Graph& graph = situation.graph();
  if (node == nav::no_node || !graph.connects(situation.node, node)) return false;
  // From a perch that nothing leads back to, any way that leads on to a pickup or spawn will do.
  if (graph.connects(node, situation.node)) return true;
  const Map& map = situation.map();
  const int places = place_count(map);
  const int stride = places / 8 + 1;
  int onward = 0;
  for (int place = 0; place < places; place += stride) {
    onward += graph.connects(node, graph.locate(place_position(map, place))) ? 1 : -1;
  }
  return onward >= 0;
}

Vec2 flag_base(const Situation& situation, bool own) {
  for (const FlagBase& base : situation.map().flags) {
    if ((base.team == situation.now.team) == own) return base.position;
  }
  return situation.now.feet();
}

Vec2 flag_whereabouts(const Situation& situation, bool own) {
  if (const std::optional<Clue>& known = situation.memory.flag(own)) return known->position;
  const FlagNews& news = own ? situation.now.own_flag : situation.now.enemy_flag;
  return flag_base(situation, news.carrier == no_seat ? own : !own);
}

}  // namespace rb::brain
