// A WorldState into a SnapshotState, and back.
#pragma once

#include "game/protocol/snapshot_state.h"

namespace rb::protocol {

/// A state as a receiver holds it. It has no projectiles: they follow from `fired` events.
struct UnpackedState {
  WorldState state;
  Receiver receiver;
  std::vector<int> pings;  ///< Milliseconds, by seat.
};

/// Everything but the receiver's records. `pings` is by seat, and may be short.
SnapshotState pack(const WorldState& state, const Map& map, Version version,
                   std::span<const int> pings = {});
/// Adds the receiver and its exact body, and blanks what only others need of it: the client puts
/// its own aim and buttons back.
void pack_receiver(const WorldState& state, const Receiver& receiver, SnapshotState& packed);
/// Copies the seat's statistics and ping from `earlier`, unless the rest of its score has changed.
/// They change with every shot, and are not worth sending that often.
void hold_back_statistics(const SnapshotState& earlier, Seat seat, SnapshotState& packed);

/// Whatever the cells hold, the result is safe to simulate and to draw; or it throws Error.
UnpackedState unpack(const SnapshotState& packed, Tick tick, const Map& map, const Rules& rules);

}  // namespace rb::protocol
