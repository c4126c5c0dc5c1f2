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
  std::uint16_t first_sure = 0;
};

void serialize(auto& stream, Heading& heading) {
  stream.count(heading.base_age, oldest_base_ticks, 3);
  if (heading.base_age > 0) heading.tick &= 0xFFFF;
  stream.ranged(heading.tick, 0, heading.base_age > 0 ? 0xFFFF : latest_tick);
  stream.ranged(heading.input_lead, 0, 2 * max_input_lead + 1);
  stream.whole(heading.first_sure);
}

template <class Take>
void read_events(BitReader& in, Tick tick, const Map& map, Take&& take) {
  bool more = false;
  for (in.flag(more); more; in.flag(more)) take(read_event(in, tick, map));
}

}  // namespace

void SnapshotSender::add_event(const Event& event, bool matters) {
  (matters ? sure_ : passing_).push_back(event);
  if (passing_.size() > most_waiting_events) passing_.pop_front();
  if (sure_.size() > most_waiting_events) {
    sure_.pop_front();
    ++first_sure_;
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

Bytes SnapshotSender::encode(Sheet sheet, Tick tick, Seat receiver,
                             std::optional<Tick> newest_input, double now) {
  if (base_ && tick - base_->tick > oldest_base_ticks) base_.reset();
  while (!unacknowledged_.empty() && tick - unacknowledged_.front().tick > oldest_base_ticks) {
    unacknowledged_.pop_front();
  }
  BitWriter out;
  write_message(out, SnapshotHead{match_});
  Heading heading{base_ ? int(tick - base_->tick) : 0, tick, 0, std::uint16_t(first_sure_)};
  if (newest_input && *newest_input - tick >= -max_input_lead) {
    heading.input_lead = int(*newest_input - tick) + max_input_lead + 1;
  }
  serialize(out, heading);
  const std::size_t sent = write_events(out, sure_, tick, receiver);
  write_events(out, passing_, tick, receiver);
  passing_.clear();
  if (base_) {
    write_delta(out, base_->sheet, sheet, 8 * max_snapshot_bytes);
  } else {
    write_delta(out, Sheet(*map_), sheet, 8 * max_snapshot_bytes);
  }
  unacknowledged_.push_back({tick, std::move(sheet), first_sure_ + sent, now});
  return out.written();
}

std::optional<double> SnapshotSender::acknowledge(std::uint32_t tick) {
  const auto found = std::ranges::find_if(
      unacknowledged_, [&](const Sent& sent) { return std::uint32_t(sent.tick) == tick; });
  if (found == unacknowledged_.end()) return {};
  base_ = std::move(*found);
  unacknowledged_.erase(unacknowledged_.begin(), found + 1);
  for (; first_sure_ < base_->events_end; ++first_sure_) sure_.pop_front();
  return base_->time;
}

std::optional<Snapshot> SnapshotReceiver::decode(BitReader& in) {
  Heading heading;
  serialize(in, heading);
  if (sheets_.empty() && heading.base_age > 0) return {};
  const Tick newest = sheets_.empty() ? -1 : sheets_.back().first;
  const Tick tick =
      heading.base_age > 0 ? newest + std::int16_t(heading.tick - newest) : heading.tick;
  const auto base =
      std::ranges::find(sheets_, tick - heading.base_age, &std::pair<Tick, Sheet>::first);
  if (tick <= newest || (heading.base_age > 0 && base == sheets_.end())) return {};

  Snapshot snapshot;
  if (heading.input_lead > 0)
    snapshot.newest_input = tick + heading.input_lead - max_input_lead - 1;
  std::uint16_t number = heading.first_sure;
  if (!next_sure_ || std::int16_t(number - *next_sure_) > 0) next_sure_ = number;
  read_events(in, tick, *map_, [&](const Event& event) {
    if (number++ != *next_sure_) return;
    next_sure_ = number;
    snapshot.events.push_back(event);
  });
  read_events(in, tick, *map_, [&](const Event& event) { snapshot.events.push_back(event); });
  std::ranges::stable_sort(snapshot.events, {}, &Event::tick);

  Sheet sheet = heading.base_age > 0 ? base->second : Sheet(*map_);
  read_delta(in, sheet);
  snapshot.frame = unpack(sheet, tick, *map_, rules_);
  // The server's base never goes back.
  const Tick oldest = tick - (heading.base_age > 0 ? heading.base_age : oldest_base_ticks);
  while (!sheets_.empty() && sheets_.front().first < oldest) sheets_.pop_front();
  sheets_.emplace_back(tick, std::move(sheet));
  return snapshot;
}

}  // namespace rb::protocol
