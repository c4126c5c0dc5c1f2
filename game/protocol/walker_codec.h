// Walkers on the wire and in replays. There are too many to send in every snapshot, so each
// snapshot carries a third of them in turn, as changes from the last such third that was
// acknowledged. Every walker in view is thus refreshed ten times a second, and none can starve.
#pragma once

#include <array>
#include <deque>
#include <vector>

#include "engine/core/bits.h"
#include "game/simulation/walker.h"

namespace rb::protocol {

/// What a client is told of a walker. All zeros is nobody.
struct PackedWalker {
  std::uint8_t looks = 0;  ///< Kind, stance and whether it panics or is dazed.
  std::int16_t x = 0;      ///< In sixteenths of a tile.
  std::int16_t y = 0;

  friend bool operator==(PackedWalker, PackedWalker) = default;
};
using PackedWalkers = std::vector<PackedWalker>;

PackedWalkers pack_walkers(std::span<const Walker> walkers);
/// Velocities and held directions come from the way made since `before`, `ticks` earlier.
std::vector<Walker> unpack_walkers(const PackedWalkers& packed, const PackedWalkers& before,
                                   Tick ticks);

/// Writes `walkers` as changes from `base`.
void write_walkers(BitWriter& out, const PackedWalkers& base, const PackedWalkers& walkers);
/// Returns what was written with this base. Throws Error.
PackedWalkers read_walkers(BitReader& in, const PackedWalkers& base);

inline constexpr int walker_turns = 3;

/// The walkers whose index leaves the remainder `turn`, as one snapshot had them.
struct WalkerTurn {
  Tick tick = never;
  int turn = 0;
  PackedWalkers walkers;
};

class WalkerSender {
 public:
  /// With no walkers it takes one bit.
  void write(BitWriter& out, const PackedWalkers& walkers, Tick tick);
  void acknowledge(Tick tick);

 private:
  int turn_ = 0;
  std::array<WalkerTurn, walker_turns> bases_;
  std::deque<WalkerTurn> unacknowledged_;
};

class WalkerReceiver {
 public:
  /// Returns every walker as it stood `walker_delay_ticks` before the tick. Throws Error.
  std::vector<Walker> read(BitReader& in, Tick tick);

 private:
  std::deque<WalkerTurn> received_;  ///< Oldest first.
};

}  // namespace rb::protocol
