#include "bots/brain/memory.h"

namespace rb::brain {
namespace {

/// Standing this near to where somebody was, without seeing them, shows that they have gone.
constexpr float searched_range = 3;
constexpr int searched_after_ticks = to_ticks(1);
/// For this long a clue gives way only to a nearer one.
constexpr int clue_holds_ticks = to_ticks(1.5);
constexpr float grudge_per_frag = 0.5F;
constexpr float grudge_kept_per_death = 0.75F;

}  // namespace

Memory::Memory(const Map& map, Seat own_seat)
    : map_(&map), own_seat_(own_seat), places_(place_count(map)) {}

const Track* Memory::track(Seat seat) const {
  const auto found = std::ranges::find(tracks_, seat, &Track::seat);
  return found != tracks_.end() ? &*found : nullptr;
}

void Memory::absorb(const Observation& now) {
  for (const PerceivedEvent& notice : now.events) note(notice, now);
  if (!now.vision_updated) return;
  see(now);
  forget(now);
}

void Memory::see(const Observation& now) {
  const Tick tick = now.vision.tick;
  for (Track& track : tracks_) track.in_sight = false;
  for (const SeenPlayer& sighting : now.vision.players) {
    auto found = std::ranges::lower_bound(tracks_, sighting.seat, {}, &Track::seat);
    if (found == tracks_.end() || found->seat != sighting.seat) found = tracks_.emplace(found);
    *found = {sighting, tick, true};
  }
  for (const PlaceSighting& sighting : now.vision.places) {
    PlaceMemory& place = places_[sighting.place];
    place.seen_at = tick;
    if (sighting.place >= int(map_->pickups.size())) continue;
    if (sighting.stocked) {
      place = {tick, tick, false};
    } else if (place.ready_at <= tick) {
      // Nobody knows how long it has been gone.
      place = {tick, tick + respawn_ticks(map_->pickups[sighting.place].kind) / 2, false};
    }
  }
  for (const bool own : {false, true}) {
    const FlagStatus& news = own ? now.own_flag : now.enemy_flag;
    if (news.home) {
      flags_[int(own)].reset();
    } else if (news.position) {
      flags_[int(own)] = Clue{*news.position, tick};
    }
  }
}

void Memory::note(const PerceivedEvent& notice, const Observation& now) {
  switch (notice.kind) {
    case PerceivedEvent::Kind::hurt:
      hurt_at_ = notice.tick;
      clue_ = {notice.position, notice.tick};
      break;
    case PerceivedEvent::Kind::noise:
      if (!clue_ || notice.tick - clue_->tick > clue_holds_ticks ||
          distance(notice.position, now.feet()) < distance(clue_->position, now.feet())) {
        clue_ = {notice.position, notice.tick};
      }
      break;
    case PerceivedEvent::Kind::taken:
      places_[notice.pickup] = {
          notice.tick, notice.tick + respawn_ticks(map_->pickups[notice.pickup].kind), true};
      break;
    case PerceivedEvent::Kind::death:
      std::erase_if(tracks_, [&](const Track& track) { return track.seat == notice.target; });
      if (notice.target == own_seat_) {
        for (float& grudge : grudges_) grudge *= grudge_kept_per_death;
        if (notice.actor != no_seat && notice.actor != own_seat_) {
          grudges_[notice.actor] = std::min(grudges_[notice.actor] + grudge_per_frag, 1.0F);
        }
      } else if (notice.actor == own_seat_) {
        grudges_[notice.target] = 0;
        clue_.reset();
      }
      break;
    case PerceivedEvent::Kind::capture:
      break;
  }
}

void Memory::forget(const Observation& now) {
  const auto stale = [&](Vec2 position, Tick tick) {
    const Tick age = now.vision.tick - tick;
    return age > stale_ticks ||
           (age > searched_after_ticks && distance(position, now.feet()) < searched_range);
  };
  std::erase_if(tracks_,
                [&](const Track& track) { return stale(track.body.position, track.seen_at); });
  if (clue_ && stale(clue_->position, clue_->tick)) clue_.reset();
  // A dropped flag stays where it is, but a carrier moves on.
  std::optional<Clue>& own = flags_[1];
  if (own && now.own_flag.carrier != no_seat && stale(own->position, own->tick)) own.reset();
}

}  // namespace rb::brain
