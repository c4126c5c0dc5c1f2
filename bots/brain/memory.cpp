#include "bots/brain/memory.h"

#include "game/movement/view_range.h"

namespace rb::brain {
namespace {

/// Standing this near to where somebody was, without seeing them, shows that they have gone.
constexpr float searched_range = 3;
constexpr int searched_after_ticks = to_ticks(1);
/// For this long a clue gives way only to a nearer one.
constexpr int clue_holds_ticks = to_ticks(1.5);
/// A spawn shield that was seen this long ago has run out.
constexpr int longest_shield_ticks = to_ticks(2);
/// Sightings further apart than this tell nothing of how a player moved in between.
constexpr int longest_look_gap_ticks = 4;
constexpr float camp_range = 1.5F;
/// An enemy who had settled somewhere is remembered for longer than one on the move.
constexpr int camper_stale_ticks = to_ticks(15);
constexpr float grudge_per_frag = 0.5F;
constexpr float grudge_kept_per_death = 0.75F;

/// Narrows the time of a pickup's return, now that its place has been seen empty.
void note_missing(PlaceMemory& place, int respawn) {
  if (place.ready_by <= place.seen_at) {
    // It has been taken again, at some time since it could last have been there.
    place.ready_from += respawn;
    place.ready_by = place.seen_at + respawn;
  }
  place.ready_from = std::max(place.ready_from, place.seen_at + 1);
}

}  // namespace

Memory::Memory(const Terrain& terrain, Seat own_seat)
    : terrain_(&terrain), map_(&terrain.map()), own_seat_(own_seat), places_(place_count(*map_)) {}

Track* Memory::find(Seat seat) {
  const auto found = std::ranges::find(tracks_, seat, &Track::seat);
  return found != tracks_.end() ? &*found : nullptr;
}

const Track* Memory::track(Seat seat) const {
  const auto found = std::ranges::find(tracks_, seat, &Track::seat);
  return found != tracks_.end() ? &*found : nullptr;
}

void Memory::absorb(const Observation& now) {
  for (const PerceivedEvent& event : now.events) note(event, now);
  if (!now.vision_updated) return;
  see(now);
  forget(now);
}

void Memory::see(const Observation& now) {
  const Tick tick = now.vision.tick;
  for (Track& track : tracks_) track.in_sight = false;
  for (const SeenPlayer& seen : now.vision.players) {
    auto found = std::ranges::lower_bound(tracks_, seen.seat, {}, &Track::seat);
    if (found == tracks_.end() || found->seat != seen.seat) found = tracks_.emplace(found);
    Track& track = *found;
    if (track.seen_at == never || distance(track.camp, seen.body.position) > camp_range) {
      track.camp = seen.body.position;
      track.camping_since = tick;
    }
    if (!seen.ally && tick - track.seen_at <= longest_look_gap_ticks) {
      habits_[seen.seat].watch(track.body, seen.body, int(tick - track.seen_at));
    }
    static_cast<SeenPlayer&>(track) = seen;
    track.seen_at = tick;
    track.in_sight = true;
    track.gone = false;
    if (track.aims_at(now.vision.eye)) track.aimed_here_at = tick;
    if (seen.shielded) track.shielded_at = tick;
  }
  for (Track& track : tracks_) {
    if (tick - track.shielded_at > longest_shield_ticks) track.shielded = false;
    if (track.in_sight || track.gone || track.ally) continue;
    const Vec2 place = track.body.centre();
    track.gone = view_box(*map_, now.vision.eye, {}, 0).grown(-view_lead).contains(place) &&
                 terrain_->clear_line(now.vision.eye, place, now.self.map_state);
  }
  for (const PlaceSighting& seen : now.vision.places) {
    PlaceMemory& place = places_[seen.place];
    place.seen_at = tick;
    if (seen.stocked) {
      place.ready_from = place.ready_by = tick;
    } else if (seen.place < int(map_->pickups.size())) {
      note_missing(place, respawn_ticks(map_->pickups[seen.place].kind));
    }
  }
  for (const bool own : {false, true}) {
    const FlagStatus& status = own ? now.own_flag : now.enemy_flag;
    if (status.home) {
      flags_[int(own)].reset();
    } else if (status.position) {
      flags_[int(own)] = Clue{*status.position, tick};
    }
  }
}

void Memory::note(const PerceivedEvent& event, const Observation& now) {
  switch (event.kind) {
    case PerceivedEvent::Kind::hurt:
      hurt_at_ = event.tick;
      clue_ = {event.position, event.tick};
      break;
    case PerceivedEvent::Kind::noise:
      if (!clue_ || event.tick - clue_->tick > clue_holds_ticks ||
          distance(event.position, now.feet()) < distance(clue_->position, now.feet())) {
        clue_ = {event.position, event.tick};
      }
      break;
    case PerceivedEvent::Kind::taken: {
      const Tick back = event.tick + respawn_ticks(map_->pickups[event.pickup].kind);
      places_[event.pickup] = {event.tick, back, back};
      break;
    }
    case PerceivedEvent::Kind::death:
      std::erase_if(tracks_, [&](const Track& track) { return track.seat == event.target; });
      if (event.target == own_seat_) {
        for (float& grudge : grudges_) grudge *= grudge_kept_per_death;
        if (event.actor != no_seat && event.actor != own_seat_) {
          grudges_[event.actor] = std::min(grudges_[event.actor] + grudge_per_frag, 1.0F);
        }
      } else if (event.actor == own_seat_) {
        grudges_[event.target] = 0;
        clue_.reset();
      }
      break;
    case PerceivedEvent::Kind::shot:
    case PerceivedEvent::Kind::reload:
      if (Track* shooter = find(event.actor)) {
        const WeaponSpec& gun = spec(event.weapon);
        const bool fired = event.kind == PerceivedEvent::Kind::shot;
        shooter->ready_at = event.tick + (fired ? gun.refire_ticks : gun.reload_ticks);
      }
      break;
    case PerceivedEvent::Kind::hit:
      if (Track* victim = find(event.target)) victim->damage_taken += event.damage;
      break;
    case PerceivedEvent::Kind::capture:
    case PerceivedEvent::Kind::walker_gone:
      break;
  }
}

void Memory::forget(const Observation& now) {
  const auto stale = [&](Vec2 position, Tick tick) {
    const Tick age = now.vision.tick - tick;
    return age > stale_ticks ||
           (age > searched_after_ticks && distance(position, now.feet()) < searched_range);
  };
  std::erase_if(tracks_, [&](const Track& track) {
    const bool still_there =
        !track.ally && track.camping() && now.vision.tick - track.seen_at < camper_stale_ticks;
    return !still_there && stale(track.body.position, track.seen_at);
  });
  if (clue_ && stale(clue_->position, clue_->tick)) clue_.reset();
  // A dropped flag stays where it is, but a carrier moves on.
  std::optional<Clue>& own = flags_[1];
  if (own && now.own_flag.carrier != no_seat && stale(own->position, own->tick)) own.reset();
}

}  // namespace rb::brain
