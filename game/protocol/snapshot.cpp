#include "game/protocol/snapshot.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "game/protocol/event_codec.h"
#include "game/protocol/fields.h"

namespace rb::protocol {
namespace {

constexpr int oldest_base_ticks = 126;
constexpr std::size_t most_waiting_events = 4096;
/// Events leave at least the rest of a snapshot to the records.
constexpr std::size_t event_limit_bits = max_snapshot_bytes * 8 / 2;

struct SnapshotHeader {
  int base_age = 0;  ///< 0 for a snapshot that needs no other.
  Tick tick = 0;     ///< Only its low bits, when there is a base.
  /// How far the newest input is past the tick, shifted to be positive; 0 for none yet.
  int input_lead = 0;
  std::uint16_t first_reliable = 0;
};

static_assert(max_input_lead == 120, "the width and meaning of input_lead are released");
void header_fields(const auto& wire, SnapshotHeader& header) {
  wire.field(1, Count{oldest_base_ticks, 3}, header.base_age);
  if (header.base_age > 0) {
    wire.field(1, Bits{16}, header.tick);
  } else {
    wire.field(1, tick_range, header.tick);
  }
  wire.field(1, Range{0, 241}, header.input_lead);
  wire.field(1, Bits{16}, header.first_reliable);
}

/// Returns how many there was room for.
std::size_t write_events(BitWriter& out, const std::deque<Event>& events,
                         const EventCarrier& carrier) {
  std::size_t count = 0;
  for (; count < events.size() && out.size_in_bits() < event_limit_bits; ++count) {
    out.bits(1, 1);
    write_event(out, events[count], carrier);
  }
  out.bits(0, 1);
  return count;
}

void read_events(BitReader& in, const EventCarrier& carrier, const auto& take) {
  bool more = false;
  for (in.flag(more); more; in.flag(more)) take(read_event(in, carrier));
}

}  // namespace

void SnapshotSender::add_event(const Event& event, bool reliable) {
  if (!can_send(event.kind, version_)) return;
  (reliable ? reliable_ : unreliable_).push_back(event);
  if (unreliable_.size() > most_waiting_events) unreliable_.pop_front();
  if (reliable_.size() > most_waiting_events) {
    reliable_.pop_front();
    ++first_reliable_;
  }
}

Bytes SnapshotSender::encode(SnapshotState packed, Tick tick, Seat receiver,
                             std::optional<Tick> newest_input, double now) {
  if (base_ && tick - base_->tick > oldest_base_ticks) base_.reset();
  while (!unacknowledged_.empty() && tick - unacknowledged_.front().tick > oldest_base_ticks) {
    unacknowledged_.pop_front();
  }
  BitWriter out;
  write_message(out, SnapshotHead{match_}, version_);
  SnapshotHeader header{base_ ? int(tick - base_->tick) : 0, tick, 0,
                        std::uint16_t(first_reliable_)};
  if (newest_input && *newest_input - tick >= -max_input_lead) {
    header.input_lead = int(*newest_input - tick) + max_input_lead + 1;
  }
  header_fields(Wire{out, version_}, header);
  if (version_ >= 2) walkers_.write(out, std::exchange(packed.walkers(), {}), tick);
  const EventCarrier carrier{*map_, version_, tick, receiver};
  const std::size_t sent = write_events(out, reliable_, carrier);
  write_events(out, unreliable_, carrier);
  unreliable_.clear();
  if (base_) {
    write_delta(out, base_->packed, packed, 8 * max_snapshot_bytes);
  } else {
    write_delta(out, SnapshotState(*map_, version_), packed, 8 * max_snapshot_bytes);
  }
  unacknowledged_.push_back({tick, std::move(packed), first_reliable_ + sent, now});
  return out.written();
}

std::optional<double> SnapshotSender::acknowledge(std::uint32_t tick) {
  const auto found = std::ranges::find_if(
      unacknowledged_, [&](const Sent& sent) { return std::uint32_t(sent.tick) == tick; });
  if (found == unacknowledged_.end()) return {};
  walkers_.acknowledge(found->tick);
  base_ = std::move(*found);
  unacknowledged_.erase(unacknowledged_.begin(), found + 1);
  for (; first_reliable_ < base_->events_end; ++first_reliable_) reliable_.pop_front();
  return base_->time;
}

std::optional<Snapshot> SnapshotReceiver::decode(BitReader& in) {
  SnapshotHeader header;
  header_fields(Wire{in, version_}, header);
  if (bases_.empty() && header.base_age > 0) return {};
  const Tick newest = bases_.empty() ? -1 : bases_.back().first;
  const Tick tick = header.base_age > 0 ? newest + std::int16_t(header.tick - newest) : header.tick;
  const auto base =
      std::ranges::find(bases_, tick - header.base_age, &std::pair<Tick, SnapshotState>::first);
  if (tick <= newest || (header.base_age > 0 && base == bases_.end())) return {};

  std::vector<Walker> walkers = version_ >= 2 ? walkers_.read(in, tick) : std::vector<Walker>();
  Snapshot snapshot;
  const EventCarrier carrier{*map_, version_, tick};
  if (header.input_lead > 0) snapshot.newest_input = tick + header.input_lead - max_input_lead - 1;
  std::uint16_t number = header.first_reliable;
  if (!next_reliable_ || std::int16_t(number - *next_reliable_) > 0) next_reliable_ = number;
  read_events(in, carrier, [&](const Event& event) {
    if (number++ != *next_reliable_) return;
    next_reliable_ = number;
    snapshot.events.push_back(event);
  });
  read_events(in, carrier, [&](const Event& event) { snapshot.events.push_back(event); });
  std::ranges::stable_sort(snapshot.events, {}, &Event::tick);

  SnapshotState packed = header.base_age > 0 ? base->second : SnapshotState(*map_, version_);
  read_delta(in, packed);
  static_cast<UnpackedState&>(snapshot) = unpack(packed, tick, *map_, rules_);
  snapshot.state.walkers = std::move(walkers);
  // The server's base never goes back.
  const Tick oldest = tick - (header.base_age > 0 ? header.base_age : oldest_base_ticks);
  while (!bases_.empty() && bases_.front().first < oldest) bases_.pop_front();
  bases_.emplace_back(tick, std::move(packed));
  return snapshot;
}

}  // namespace rb::protocol
