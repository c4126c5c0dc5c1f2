// A match at one tick as a flat run of integers in fixed records.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "engine/core/bits.h"
#include "game/protocol/version.h"
#include "game/protocol/walker_codec.h"
#include "game/world/state.h"

namespace rb::protocol {

/// Each has a row in the table in snapshot_state.cpp, and its fields in snapshot_fields.h.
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
  racer,
  racer_switch,  ///< For each seat, each of its own switches.
  split,         ///< For each seat, each checkpoint.
  outbreak,
  round,
};
inline constexpr std::size_t record_kinds = 16;

/// Whom a snapshot is for.
struct Receiver {
  Seat seat = no_seat;
  Seat watched = no_seat;  ///< The player whose view it has: its own, unless it spectates.
  int ping_ms = 0;

  friend bool operator==(const Receiver&, const Receiver&) = default;
};

enum class CellUse : std::uint8_t {
  always,
  others_only,  ///< Left at zero for the player's own client, which knows better.
  statistic,    ///< May be sent late.
};

struct CellSpec {
  int usual_bits = 0;  ///< What a change in the cell usually takes.
  CellUse use = CellUse::always;
};

/// The cells of each kind of record in one version; none for a kind that the version lacks.
using RecordLayouts = std::array<std::vector<CellSpec>, record_kinds>;

/// All zeros is an empty match.
class SnapshotState {
 public:
  SnapshotState(const Map& map, Version version);

  Version version() const { return version_; }
  int count(Record kind) const { return counts_[int(kind)]; }
  std::span<const CellSpec> layout(Record kind) const { return (*layouts_)[int(kind)]; }

  std::span<std::uint32_t> record(Record kind, int index = 0) {
    return {cells_.data() + start(kind, index), layout(kind).size()};
  }
  std::span<const std::uint32_t> record(Record kind, int index = 0) const {
    return {cells_.data() + start(kind, index), layout(kind).size()};
  }
  void clear(Record kind, int index = 0) { std::ranges::fill(record(kind, index), 0); }

  /// They are no part of a delta; see walker_codec.h.
  PackedWalkers& walkers() { return walkers_; }

  friend bool operator==(const SnapshotState&, const SnapshotState&) = default;

 private:
  std::size_t start(Record kind, int index) const {
    return starts_[int(kind)] + index * layout(kind).size();
  }

  Version version_;
  const RecordLayouts* layouts_;
  std::array<int, record_kinds> counts_{};
  std::array<std::uint32_t, record_kinds> starts_{};
  std::vector<std::uint32_t> cells_;
  PackedWalkers walkers_;
};

/// Every kind, in the order in which they are sent.
std::span<const Record> records_by_priority();

}  // namespace rb::protocol
