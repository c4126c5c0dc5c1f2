// A WorldState into a SnapshotState, and back.
#pragma once

#include "game/protocol/snapshot_state.h"

namespace rb::protocol {

/// A state as a receiver holds it. It has no projectiles: they follow from `fired` events.
struct UnpackedState {
  WorldState state;
  Seat seat = no_seat;
  Seat watched = no_seat;
  int ping_ms = 0;
  std::vector<int> pings;
};

/// Everything but the receiver's records. `pings` is by seat, and may be short.
SnapshotState pack(const WorldState& state, const Map& map, std::span<const int> pings = {});
void pack_receiver(const WorldState& state, Seat seat, Seat watched, int ping_ms,
                   SnapshotState& snapshot_state);
/// Copies from `earlier` the counts that only the podium shows, and the ping, unless the seat's
/// standing has changed. They change with every shot, and are not worth sending that often.
void hold_back_statistics(const SnapshotState& earlier, Seat seat, SnapshotState& snapshot_state);

/// Whatever the sheet holds, the result is safe to simulate and to draw; or it throws Error.
UnpackedState unpack(const SnapshotState& snapshot_state, Tick tick, const Map& map,
                     const Rules& rules);

}  // namespace rb::protocol
