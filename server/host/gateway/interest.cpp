#include "server/host/gateway/interest.h"

#include "game/movement/view_range.h"
#include "game/protocol/event_table.h"

namespace rb::server {
namespace {

/// For how far a client's own body is ahead of the server's, and for the size of a drawn player.
constexpr float view_margin = 3;
constexpr float lead_seconds = 0.25F;

}  // namespace

Interest::Interest(const WorldState& state, const Map& map, Seat seat, const protocol::Watch& watch)
    : state_(state), listener_{float(watch.x), float(watch.y)} {
  const Player* own = state.player(seat);
  Seat wanted = own != nullptr && !own->spectating ? seat : watch.seat;
  if (state.is_out(seat)) {
    // Watching an enemy would let a team-mate be told where it is.
    const Player* other = state.player(watch.seat);
    const bool allowed = other != nullptr && (own->team == Team::none || are_allies(*own, *other));
    if (allowed || !state.round.under_way()) wanted = watch.seat;
  }
  Vec2 ahead;
  if (const Player* player = state.player(wanted); player != nullptr && !player->spectating) {
    watched_ = wanted;
    listener_ = player->body.centre();
    ahead = player->body.velocity * lead_seconds;
  }
  // The aim can swing round faster than a round trip, so the view's lead counts every way.
  const Vec2 lead{view_lead, view_lead};
  const Box sweep =
      enclosing({listener_ - lead, listener_ + lead}, {listener_ + ahead, listener_ + ahead});
  view_ = enclosing(view_box(map, sweep.min, {}, 0), view_box(map, sweep.max, {}, 0))
              .grown(view_margin);
}

bool Interest::crosses_view(Vec2 from, Vec2 to) const {
  return view_.contains(from) || cast_ray(from, to - from, {view_}).has_value();
}

bool Interest::shot_enters_view(const Event& fired) const {
  const WeaponSpec& gun = spec(fired.weapon);
  const float range = gun.range + gun.speed * float(to_seconds(gun.fuse_ticks));
  return crosses_view(fired.position, fired.position + direction(fired.aim) * range);
}

bool Interest::shows(Seat seat) const {
  const Player& player = state_.players[seat];
  const Body& body = player.body;
  if (seat == watched_) return true;
  return player.alive &&
         crosses_view(body.centre(), body.hook.out() ? body.hook.tip : body.centre());
}

Interest::Concern Interest::concern(const Event& event) const {
  using protocol::ReliableFor;
  const protocol::EventRow& row = protocol::event_row(event.kind);
  const bool involved =
      watched_ != no_seat && (event.actor == watched_ || event.target == watched_);
  if (involved && row.reliable == ReliableFor::those_involved) return Concern::reliable;
  const bool seen = view_.contains(event.position);
  const bool heard = seen || within_hearing(listener_, event.position);
  if (heard && event.kind == EventKind::exploded && spec(event.weapon).explosion_radius > 0) {
    return Concern::reliable;
  }
  const bool told = row.audience == protocol::Audience::everybody || seen ||
                    (heard && traits(event.kind).audible) ||
                    (event.kind == EventKind::fired && shot_enters_view(event));
  if (!told) return Concern::none;
  return row.reliable == ReliableFor::all_told ? Concern::reliable : Concern::unreliable;
}

void Interest::filter(protocol::SnapshotState& packed) const {
  for (Seat seat = 0; seat < int(state_.players.size()); ++seat) {
    if (seat != watched_) packed.clear(protocol::Record::player_state, seat);
    if (!shows(seat)) packed.clear(protocol::Record::entity_state, seat);
  }
  for (std::size_t index = 0; index < packed.walkers().size(); ++index) {
    if (!view_.contains(state_.walkers[index].body.position)) packed.walkers()[index] = {};
  }
}

}  // namespace rb::server
