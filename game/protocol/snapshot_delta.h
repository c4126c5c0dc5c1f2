// The difference between two packed states: in plain bits for replays and version 1, or compressed.
#pragma once

#include "game/protocol/compressed_stream.h"
#include "game/protocol/snapshot_state.h"

namespace rb::protocol {

/// Writes the records that differ, while the stream stays within `limit_bits`. Those left out are
/// put back in `state` to what `base` has, so that it is what the reader will hold.
void write_delta(BitWriter& out, const SnapshotState& base, SnapshotState& state,
                 std::size_t limit_bits);
/// Turns the base, in `state`, into what was written. Throws Error.
void read_delta(BitReader& in, SnapshotState& state);

/// How the base came about. A cell that was changing, such as a position, is expected to go on.
struct Trend {
  const SnapshotState& earlier;  ///< The base's own base, or the base itself when it has none.
  int earlier_ticks = 1;         ///< From that to the base.
  int ticks = 0;                 ///< From the base to the new state.
};

void write_delta(CompressedWriter& out, const SnapshotState& base, const Trend& trend,
                 SnapshotState& state, std::size_t limit_bits);
void read_delta(CompressedReader& in, const Trend& trend, SnapshotState& state);

}  // namespace rb::protocol
