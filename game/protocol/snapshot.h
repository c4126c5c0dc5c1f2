// One match's stream of snapshots to one client: deltas against the last that it acknowledged, and
// events that are repeated until it has them.
#pragma once

#include <deque>
#include <memory>

#include "game/protocol/compressed_stream.h"
#include "game/protocol/messages.h"
#include "game/protocol/packing.h"
#include "game/world/event.h"

namespace rb::protocol {

inline constexpr int ticks_per_snapshot = 2;
inline constexpr std::size_t max_snapshot_bytes = 1180;
/// How far ahead of the server a client's inputs may be.
inline constexpr int max_input_lead = 120;

/// A snapshot as both sides keep it, so that a later one can be sent as changes from it.
struct SnapshotBase {
  Tick tick = 0;
  std::shared_ptr<const SnapshotState> state{};
  std::shared_ptr<const SnapshotState> earlier{};  ///< Its own base.
  int earlier_age = 0;
  int input_lead = 0;
  std::uint64_t events_end = 0;  ///< The number after that of its last reliable event.
  std::int64_t depth = 0;        ///< How many snapshots lead up to it, each the base of the next.
  std::shared_ptr<SnapshotModel> model{};  ///< Shared with its base, unless it learned.
};

class SnapshotSender {
 public:
  /// The map must outlive it.
  SnapshotSender(const Map& map, MatchNumber match, Version version)
      : map_(&map), match_(match), version_(version) {}

  /// A `reliable` one arrives exactly once, and any other at most once. One that the version lacks
  /// is left out.
  void add_event(const Event& event, bool reliable);
  /// The whole message, of a state packed in the sender's version. `newest_input` is the tick of
  /// the latest input that has come from the client.
  Bytes encode(SnapshotState packed, Tick tick, Seat receiver, std::optional<Tick> newest_input,
               double now);
  /// Returns when that snapshot was sent, the first time that it is acknowledged.
  std::optional<double> acknowledge(std::uint32_t tick);

 private:
  struct Sent : SnapshotBase {
    double time = 0;
  };

  const Map* map_;
  MatchNumber match_;
  Version version_;
  std::optional<Sent> base_;
  std::deque<Sent> unacknowledged_;
  std::deque<Event> reliable_;
  std::uint64_t first_reliable_ = 0;  ///< The number of the first of `reliable_`.
  std::deque<Event> unreliable_;
  WalkerSender walkers_;
};

struct Snapshot : UnpackedState {
  std::vector<Event> events;  ///< None that an earlier snapshot gave.
  std::optional<Tick> newest_input;
};

class SnapshotReceiver {
 public:
  SnapshotReceiver(const Map& map, const Rules& rules, Version version)
      : map_(&map), rules_(rules), version_(version) {}

  /// Reads what follows a SnapshotHead. Nothing for one that came late; throws Error for nonsense.
  std::optional<Snapshot> decode(BitReader& in);

 private:
  void drop_repeats(std::uint16_t first, std::vector<Event>& reliable);

  const Map* map_;
  Rules rules_;
  Version version_;
  /// The states that the server may still send a delta against, oldest first.
  std::deque<SnapshotBase> bases_;
  std::optional<std::uint16_t> next_reliable_;
  WalkerReceiver walkers_;
};

}  // namespace rb::protocol
