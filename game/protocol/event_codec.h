// Writes and reads events as event_table.h describes them, for snapshots and replays.
#pragma once

#include "engine/core/bits.h"
#include "game/protocol/version.h"
#include "game/world/event.h"

namespace rb::protocol {

/// An event is at most this much older than the snapshot that carries it.
inline constexpr int oldest_event_ticks = 1 << 16;

/// The snapshot that carries an event.
struct EventCarrier {
  const Map& map;
  Version version;
  Tick tick;
  Seat receiver = no_seat;  ///< Only writing uses it.
};

/// Whether the version has the kind, or one that stands in for it.
bool can_send(EventKind kind, Version version);

/// Positions are rounded, but for the start of a grenade or of the receiver's own projectile, whose
/// flight must be followed exactly.
void write_event(BitWriter& out, Event event, const EventCarrier& carrier);
/// Throws Error. Every index in the result is inside the map's lists.
Event read_event(BitReader& in, const EventCarrier& carrier);

}  // namespace rb::protocol
