#include "server/host/gateway/interest.h"

#include "game/movement/view_range.h"

namespace rb::server {
namespace {

/// For how far a client's own body is ahead of the server's, and for the size of a figure.
constexpr float view_margin = 3;
constexpr float lead_seconds = 0.25F;

}  // namespace

Interest::Interest(const WorldState& state, const Map& map, Seat seat, const protocol::Watch& watch)
    : state_(state), ear_{float(watch.x), float(watch.y)} {
  const Player* own = state.player(seat);
  const Seat wanted = own != nullptr && !own->spectating ? seat : watch.seat;
  Vec2 ahead;
  if (const Player* player = state.player(wanted); player != nullptr && !player->spectating) {
    watched_ = wanted;
    ear_ = player->body.centre();
    ahead = player->body.velocity * lead_seconds;
  }
  // The aim can swing round faster than a round trip, so the view's lead counts every way.
  const Vec2 lead{view_lead, view_lead};
  const Box sweep = enclosing({ear_ - lead, ear_ + lead}, {ear_ + ahead, ear_ + ahead});
  view_ = enclosing(view_box(map, sweep.min, {}, 0), view_box(map, sweep.max, {}, 0))
              .grown(view_margin);
}

bool Interest::crosses_view(Vec2 from, Vec2 to) const {
  return view_.contains(from) || cast_ray(from, to - from, {view_}).has_value();
}

bool Interest::shows(Seat seat) const {
  const Player& player = state_.players[seat];
  const Body& body = player.body;
  if (seat == watched_) return true;
  return player.alive &&
         crosses_view(body.centre(), body.hook.out() ? body.hook.tip : body.centre());
}

Interest::Concern Interest::concern(const Event& event) const {
  using enum EventKind;
  const bool own = watched_ != no_seat && (event.actor == watched_ || event.target == watched_);
  const bool seen = view_.contains(event.position);
  const bool heard = seen || within_hearing(ear_, event.position);
  if (event.kind >= died && event.kind != spawned && event.kind != picked_up)
    return Concern::reliable;
  if (event.kind == fired) {
    const WeaponSpec& gun = spec(event.weapon);
    const float range = gun.range + gun.speed * float(to_seconds(gun.fuse_ticks));
    const bool enters = crosses_view(event.position, event.position + direction(event.aim) * range);
    return heard || enters ? Concern::reliable : Concern::none;
  }
  const bool blast = event.kind == exploded && spec(event.weapon).explosion_radius > 0;
  if ((blast && heard) || (own && event.kind >= exploded)) return Concern::reliable;
  const bool quiet = event.kind <= landed || (event.kind >= reload_started && event.kind <= hurt);
  return seen || (heard && !quiet) ? Concern::unreliable : Concern::none;
}

void Interest::filter(protocol::SnapshotState& snapshot_state) const {
  for (Seat seat = 0; seat < int(state_.players.size()); ++seat) {
    if (seat != watched_) snapshot_state.clear(protocol::Record::player_state, seat);
    if (!shows(seat)) snapshot_state.clear(protocol::Record::entity_state, seat);
  }
}

}  // namespace rb::server
