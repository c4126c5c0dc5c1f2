#include "game/protocol/snapshot.h"

#include <algorithm>
#include <deque>

#include "game/protocol/event_codec.h"
#include "game/protocol/fields.h"

namespace rb::protocol {
namespace {

constexpr int oldest_base_ticks = 126;
constexpr std::size_t most_waiting_events = 4096;
/// Events leave at least the rest of a snapshot to the records.
constexpr std::size_t event_limit_bits = max_snapshot_bytes * 8 / 2;

struct Heading {
  int base_age = 0;  ///< 0 for a snapshot that needs no other.
  Tick tick = 0;     ///< Only its low bits, when there is a base.
  /// How far the newest input is past the tick, shifted to be positive; 0 for none yet.
  int input_lead = 0;
  std::uint16_t first_reliable = 0;
};

void serialize(auto& stream, Heading& heading) {
  stream.count(heading.base_age, oldest_base_ticks, 3);
  if (heading.base_age > 0) heading.tick &= 0xFFFF;
  stream.ranged(heading.tick, 0, heading.base_age > 0 ? 0xFFFF : latest_tick);
  stream.ranged(heading.input_lead, 0, 2 * max_input_lead + 1);
  stream.whole(heading.first_reliable);
}

template <class Take>
void read_events(BitReader& in, Tick tick, const Map& map, Take&& take) {
  bool more = false;
  for (in.flag(more); more; in.flag(more)) take(read_event(in, tick, map));
}

}  // namespace

void SnapshotSender::add_event(const Event& event, bool matters) {
  (matters ? reliable_ : unreliable_).push_back(event);
  if (unreliable_.size() > most_waiting_events) unreliable_.pop_front();
  if (reliable_.size() > most_waiting_events) {
    reliable_.pop_front();
    ++first_reliable_;
  }
}

std::size_t SnapshotSender::write_events(BitWriter& out, const std::deque<Event>& events, Tick tick,
                                         Seat receiver) const {
  std::size_t count = 0;
  for (; count < events.size() && out.size_in_bits() < event_limit_bits; ++count) {
    out.bits(1, 1);
    write_event(out, events[count], tick, *map_, receiver);
  }
  out.bits(0, 1);
  return count;
}

Bytes SnapshotSender::encode(SnapshotState snapshot_state, Tick tick, Seat receiver,
                             std::optional<Tick> newest_input, double now) {
  if (base_ && tick - base_->tick > oldest_base_ticks) base_.reset();
  while (!unacknowledged_.empty() && tick - unacknowledged_.front().tick > oldest_base_ticks) {
    unacknowledged_.pop_front();
  }
  BitWriter out;
  write_message(out, SnapshotHead{match_});
  Heading heading{base_ ? int(tick - base_->tick) : 0, tick, 0, std::uint16_t(first_reliable_)};
  if (newest_input && *newest_input - tick >= -max_input_lead) {
    heading.input_lead = int(*newest_input - tick) + max_input_lead + 1;
  }
  serialize(out, heading);
  const std::size_t sent = write_events(out, reliable_, tick, receiver);
  write_events(out, unreliable_, tick, receiver);
  unreliable_.clear();
  if (base_) {
    write_delta(out, base_->snapshot_state, snapshot_state, 8 * max_snapshot_bytes);
  } else {
    write_delta(out, SnapshotState(*map_), snapshot_state, 8 * max_snapshot_bytes);
  }
  unacknowledged_.push_back({tick, std::move(snapshot_state), first_reliable_ + sent, now});
  return out.written();
}

std::optional<double> SnapshotSender::acknowledge(std::uint32_t tick) {
  const auto found = std::ranges::find_if(
      unacknowledged_, [&](const Sent& sent) { return std::uint32_t(sent.tick) == tick; });
  if (found == unacknowledged_.end()) return {};
  base_ = std::move(*found);
  unacknowledged_.erase(unacknowledged_.begin(), found + 1);
  for (; first_reliable_ < base_->events_end; ++first_reliable_) reliable_.pop_front();
  return base_->time;
}

std::optional<Snapshot> SnapshotReceiver::decode(BitReader& in) {
  Heading heading;
  serialize(in, heading);
  if (snapshot_states_.empty() && heading.base_age > 0) return {};
  const Tick newest = snapshot_states_.empty() ? -1 : snapshot_states_.back().first;
  const Tick tick =
      heading.base_age > 0 ? newest + std::int16_t(heading.tick - newest) : heading.tick;
  const auto base = std::ranges::find(snapshot_states_, tick - heading.base_age,
                                      &std::pair<Tick, SnapshotState>::first);
  if (tick <= newest || (heading.base_age > 0 && base == snapshot_states_.end())) return {};

  Snapshot snapshot;
  if (heading.input_lead > 0)
    snapshot.newest_input = tick + heading.input_lead - max_input_lead - 1;
  std::uint16_t number = heading.first_reliable;
  if (!next_reliable_ || std::int16_t(number - *next_reliable_) > 0) next_reliable_ = number;
  read_events(in, tick, *map_, [&](const Event& event) {
    if (number++ != *next_reliable_) return;
    next_reliable_ = number;
    snapshot.events.push_back(event);
  });
  read_events(in, tick, *map_, [&](const Event& event) { snapshot.events.push_back(event); });
  std::ranges::stable_sort(snapshot.events, {}, &Event::tick);

  SnapshotState snapshot_state = heading.base_age > 0 ? base->second : SnapshotState(*map_);
  read_delta(in, snapshot_state);
  snapshot.frame = unpack(snapshot_state, tick, *map_, rules_);
  // The server's base never goes back.
  const Tick oldest = tick - (heading.base_age > 0 ? heading.base_age : oldest_base_ticks);
  while (!snapshot_states_.empty() && snapshot_states_.front().first < oldest)
    snapshot_states_.pop_front();
  snapshot_states_.emplace_back(tick, std::move(snapshot_state));
  return snapshot;
}

}  // namespace rb::protocol
