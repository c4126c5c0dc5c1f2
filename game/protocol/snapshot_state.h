// A match at one tick as a flat run of integers in fixed records, which makes deltas simple.
// Replays store these, so a change to any record needs a new replay version.
#pragma once

#include <algorithm>

#include "engine/core/bits.h"
#include "game/world/rules.h"
#include "game/world/state.h"

namespace rb::protocol {

/// In the order in which they are sent, so the first are the last to be left out of a full packet.
enum class Record : std::uint8_t {
  match,
  receiver,  ///< Its seat and ping, and whom it watches.
  body,      ///< The receiver's own, to the last bit.
  flag,
  door_switch,
  seat,          ///< Team, and whether it lives.
  player_state,  ///< Health, armor and ammunition.
  entity_state,  ///< What others see of a body.
  score,
  name,
  pickup,
};
inline constexpr int record_kinds = int(Record::pickup) + 1;

/// All zeros is an empty match.
class SnapshotState {
 public:
  explicit SnapshotState(const Map& map);

  int count(Record kind) const { return counts_[int(kind)]; }
  std::span<std::uint32_t> record(Record kind, int index = 0);
  std::span<const std::uint32_t> record(Record kind, int index = 0) const;
  void clear(Record kind, int index = 0) { std::ranges::fill(record(kind, index), 0); }

  friend bool operator==(const SnapshotState&, const SnapshotState&) = default;

 private:
  std::array<int, record_kinds> counts_{};
  std::array<int, record_kinds> starts_{};
  std::vector<std::uint32_t> cells_;
};

/// Writes the records that differ, while the stream stays within `limit_bits`. Those left out are
/// put back in `snapshot_state` to what `base` has, so that it is what the reader will hold.
void write_delta(BitWriter& out, const SnapshotState& base, SnapshotState& snapshot_state,
                 std::size_t limit_bits);
/// Turns the base, in `snapshot_state`, into what was written. Throws Error.
void read_delta(BitReader& in, SnapshotState& snapshot_state);

}  // namespace rb::protocol
