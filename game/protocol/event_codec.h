// Writes and reads events as event_table.h describes them, for snapshots and replays.
#pragma once

#include "engine/core/bits.h"
#include "game/protocol/compressed_stream.h"
#include "game/protocol/snapshot_state.h"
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
  /// These are for a compressed stream, which expects an event near its player's place in the base.
  const SnapshotState* base = nullptr;
  bool reliable = false;
};

/// Whether the version has the kind, or one that stands in for it.
bool can_send(EventKind kind, Version version);

/// Positions are rounded, but for the start of a projectile whose flight the receiver must follow
/// exactly: its own, a grenade, and from version 2 a rocket.
void write_event(BitWriter& out, Event event, const EventCarrier& carrier);
void write_event(CompressedWriter& out, Event event, const EventCarrier& carrier);
/// Throws Error. Every index in the result is inside the map's lists.
Event read_event(BitReader& in, const EventCarrier& carrier);
Event read_event(CompressedReader& in, const EventCarrier& carrier);

}  // namespace rb::protocol
