#include "game/protocol/snapshot.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "game/protocol/event_codec.h"
#include "game/protocol/fields.h"
#include "game/protocol/snapshot_delta.h"

namespace rb::protocol {
namespace {

constexpr int oldest_base_ticks = 126;
constexpr std::size_t most_waiting_events = 4096;
constexpr std::size_t most_events_in_list = 512;
constexpr std::size_t snapshot_limit_bits = 8 * max_snapshot_bytes;
/// Events leave at least the rest of a snapshot to the records.
constexpr std::size_t event_limit_bits = snapshot_limit_bits / 2;

struct SnapshotHeader {
  int base_age = 0;  ///< 0 for a snapshot that needs no other.
  Tick tick = 0;     ///< Only its low bits, when there is a base.
  /// How far the newest input is past the tick, shifted to be positive; 0 for none yet.
  int input_lead = 0;
  std::uint16_t first_reliable = 0;
};

constexpr Range input_lead_range{0, 241};
constexpr int low_tick_bits(Version version) { return version < compression_version ? 16 : 11; }

static_assert(max_input_lead == 120, "the width and meaning of input_lead are released");
void header_fields(const auto& wire, SnapshotHeader& header) {
  const bool plain = wire.version < compression_version;
  plain ? wire.field(1, Count{oldest_base_ticks, 3}, header.base_age)
        : wire.field(2, Range{0, oldest_base_ticks}, header.base_age);
  if (header.base_age > 0) {
    wire.field(1, Bits{low_tick_bits(wire.version)}, header.tick);
  } else {
    wire.field(1, tick_range, header.tick);
  }
  if (!plain) return;
  wire.field(1, input_lead_range, header.input_lead);
  wire.field(1, Bits{16}, header.first_reliable);
}

/// The rest of the header, where it is compressed: as changes from the base.
void late_header_fields(auto& stream, const SnapshotBase& base, SnapshotHeader& header) {
  SnapshotModel& model = stream.model;
  auto lead = std::uint32_t(header.input_lead - base.input_lead);
  stream.number(lead, model.input_lead, model.long_numbers[0]);
  input_lead_range.decode(lead + std::uint32_t(base.input_lead), header.input_lead, 0);
  std::uint32_t skipped = std::uint16_t(header.first_reliable - base.events_end);
  stream.number(skipped, model.first_reliable, model.long_numbers[0]);
  header.first_reliable = std::uint16_t(base.events_end + skipped);
}

std::size_t bits_used(const BitWriter& out) { return out.size_in_bits(); }
std::size_t bits_used(const CompressedWriter& out) { return out.coder.size_in_bits(); }

void more_events(auto& stream, bool& more, const EventCarrier& carrier, std::size_t so_far) {
  if constexpr (requires { stream.model; }) {
    auto& by_count = stream.model.events.more[int(carrier.reliable)];
    stream.coder.bit(more, by_count[std::min(so_far, by_count.size() - 1)]);
  } else {
    stream.flag(more);
  }
}

/// Returns how many there was room for.
std::size_t write_events(auto& out, const std::deque<Event>& events, const EventCarrier& carrier,
                         std::size_t limit_bits) {
  for (std::size_t count = 0;; ++count) {
    bool more = count < std::min(events.size(), most_events_in_list) && bits_used(out) < limit_bits;
    more_events(out, more, carrier, count);
    if (!more) return count;
    write_event(out, events[count], carrier);
  }
}

std::vector<Event> read_events(auto& in, const EventCarrier& carrier) {
  std::vector<Event> events;
  for (bool more = false;;) {
    more_events(in, more, carrier, events.size());
    if (!more) return events;
    if (events.size() == most_events_in_list) throw Error("there are too many events");
    events.push_back(read_event(in, carrier));
  }
}

SnapshotBase empty_base(const Map& map, Version version, Tick tick) {
  const auto nothing = std::make_shared<const SnapshotState>(map, version);
  return {.tick = tick,
          .state = nothing,
          .earlier = nothing,
          .model = std::make_shared<SnapshotModel>()};
}

Trend trend_from(const SnapshotBase& base, Tick tick) {
  return {*base.earlier, std::max(base.earlier_age, 1), int(tick - base.tick)};
}

/// Learning takes a copy of the model, which costs time and memory. So once the model has settled,
/// only one snapshot in six does it.
bool learns(const SnapshotBase& base) {
  return base.state->version() >= compression_version && (base.depth < 60 || base.depth % 6 == 0);
}

/// What the snapshot of `tick` will be as a base, apart from its content.
SnapshotBase following(const SnapshotBase& base, Tick tick) {
  return {.tick = tick,
          .earlier = base.state,
          .earlier_age = int(tick - base.tick),
          .depth = base.depth + 1,
          .model = learns(base) ? std::make_shared<SnapshotModel>(*base.model) : base.model};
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
  const SnapshotBase none = base_ ? SnapshotBase{} : empty_base(*map_, version_, tick);
  const SnapshotBase& base = base_ ? *base_ : none;
  BitWriter out;
  write_message(out, SnapshotHead{match_}, version_);
  SnapshotHeader header{int(tick - base.tick), tick, 0, std::uint16_t(first_reliable_)};
  if (newest_input && *newest_input - tick >= -max_input_lead) {
    header.input_lead =
        int(input_lead_range.encode(*newest_input - tick + max_input_lead + 1, version_));
  }
  header_fields(Wire{out, version_}, header);
  if (version_ >= 2) walkers_.write(out, std::exchange(packed.walkers(), {}), tick);

  Sent sent{following(base, tick), now};
  const auto write_lists = [&](auto& stream, std::size_t limit_bits) {
    EventCarrier carrier{*map_, version_, tick, receiver, base.state.get(), true};
    sent.events_end = first_reliable_ + write_events(stream, reliable_, carrier, limit_bits);
    carrier.reliable = false;
    write_events(stream, unreliable_, carrier, limit_bits);
  };
  if (version_ < compression_version) {
    write_lists(out, event_limit_bits);
    write_delta(out, *base.state, packed, snapshot_limit_bits);
  } else {
    CompressedWriter stream{RangeEncoder(learns(base)), *sent.model};
    const std::size_t room = snapshot_limit_bits - out.size_in_bits();
    late_header_fields(stream, base, header);
    write_lists(stream, room / 2);
    write_delta(stream, *base.state, trend_from(base, tick), packed, room);
    stream.coder.finish(out);
  }
  unreliable_.clear();
  sent.state = std::make_shared<const SnapshotState>(std::move(packed));
  sent.input_lead = header.input_lead;
  unacknowledged_.push_back(std::move(sent));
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

void SnapshotReceiver::drop_repeats(std::uint16_t first, std::vector<Event>& reliable) {
  if (!next_reliable_ || std::int16_t(first - *next_reliable_) > 0) next_reliable_ = first;
  const auto known =
      std::min<std::ptrdiff_t>(std::uint16_t(*next_reliable_ - first), std::ssize(reliable));
  reliable.erase(reliable.begin(), reliable.begin() + known);
  next_reliable_ = std::uint16_t(*next_reliable_ + reliable.size());
}

std::optional<Snapshot> SnapshotReceiver::decode(BitReader& in) {
  SnapshotHeader header;
  header_fields(Wire{in, version_}, header);
  const bool has_base = header.base_age > 0;
  if (bases_.empty() && has_base) return {};
  const Tick newest = bases_.empty() ? -1 : bases_.back().tick;
  const int unsent_bits = 32 - low_tick_bits(version_);
  const int ahead = std::int32_t(std::uint32_t(header.tick - newest) << unsent_bits) >> unsent_bits;
  const Tick tick = has_base ? newest + ahead : header.tick;
  const auto found = std::ranges::find(bases_, tick - header.base_age, &SnapshotBase::tick);
  if (tick <= newest || (has_base && found == bases_.end())) return {};
  const SnapshotBase none = has_base ? SnapshotBase{} : empty_base(*map_, version_, tick);
  const SnapshotBase& base = has_base ? *found : none;

  std::vector<Walker> walkers = version_ >= 2 ? walkers_.read(in, tick) : std::vector<Walker>();
  Snapshot snapshot;
  SnapshotBase arrived = following(base, tick);
  SnapshotState packed = *base.state;
  const auto read_lists = [&](auto& stream) {
    EventCarrier carrier{*map_, version_, tick, no_seat, base.state.get(), true};
    snapshot.events = read_events(stream, carrier);
    arrived.events_end = header.first_reliable + snapshot.events.size();
    drop_repeats(header.first_reliable, snapshot.events);
    carrier.reliable = false;
    for (const Event& event : read_events(stream, carrier)) snapshot.events.push_back(event);
  };
  if (version_ < compression_version) {
    read_lists(in);
    read_delta(in, packed);
  } else {
    CompressedReader stream{RangeDecoder(in, learns(base)), *arrived.model};
    late_header_fields(stream, base, header);
    read_lists(stream);
    read_delta(stream, trend_from(base, tick), packed);
  }
  std::ranges::stable_sort(snapshot.events, {}, &Event::tick);
  if (header.input_lead > 0) snapshot.newest_input = tick + header.input_lead - max_input_lead - 1;
  static_cast<UnpackedState&>(snapshot) = unpack(packed, tick, *map_, rules_);
  snapshot.state.walkers = std::move(walkers);

  arrived.state = std::make_shared<const SnapshotState>(std::move(packed));
  arrived.input_lead = header.input_lead;
  // The server's base never goes back.
  const Tick oldest = tick - (has_base ? header.base_age : oldest_base_ticks);
  while (!bases_.empty() && bases_.front().tick < oldest) bases_.pop_front();
  bases_.push_back(std::move(arrived));
  return snapshot;
}

}  // namespace rb::protocol
