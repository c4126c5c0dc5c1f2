// Events in as few bits as each kind needs. Replays store them so too.
#pragma once

#include "engine/core/bits.h"
#include "game/world/event.h"

namespace rb::protocol {

/// An event is at most this much older than the snapshot that carries it.
inline constexpr int oldest_event_ticks = 1 << 16;

/// Places are rounded, but for the start of a grenade or of `receiver`'s own projectile, whose
/// flight must be followed exactly. `now` is the tick of the snapshot.
void write_event(BitWriter& out, Event event, Tick now, const Map& map, Seat receiver);
/// Throws Error. Every index in the result is inside the map's lists.
Event read_event(BitReader& in, Tick now, const Map& map);

}  // namespace rb::protocol
