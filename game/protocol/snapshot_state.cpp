#include "game/protocol/snapshot_state.h"

#include "engine/core/error.h"
#include "game/protocol/snapshot_fields.h"

namespace rb::protocol {
namespace {

/// Goes through a record's fields and notes only their cells.
struct CellLister {
  std::vector<CellSpec>& cells;
  Version version;
  Tick now = 0;
  int used_bits = 0;

  void cell(Version since, int usual_bits, const auto& coding, const auto& value,
            CellUse use = CellUse::always) {
    if (since > version) return;
    cells.push_back({usual_bits, use});
    used_bits = 0;
    more(since, coding, value);
  }
  void more(Version since, const auto& coding, const auto& /*value*/) {
    if (since <= version) used_bits += coding.bits(version);
    if (used_bits > 32) throw std::logic_error("the fields of a snapshot's cell overflow it");
  }
};

/// Values for the fields to name while they are listed.
struct BlankValues {
  WorldState state;
  Receiver receiver;
  Player player;
  Flag flag;
  Racer racer;
  Appearance appearance;
  NameCells name{};
  Tick tick = 0;
  int ping_ms = 0;
};

enum class Copies : std::uint8_t {
  one,
  two,
  per_seat,
  per_switch,
  per_pickup,
  per_racer,
  per_racer_switch,
  per_split
};

struct RecordRow {
  Record kind;
  Version since;
  Copies copies;
  void (*list)(CellLister table, const BlankValues& blank);
};

/// In the order in which they are sent, so the first are the last to be left out of a full packet.
constexpr auto record_table = std::to_array<RecordRow>({
    {Record::match, 1, Copies::one, [](auto table, auto& v) { match_fields(table, v.state); }},
    {Record::receiver, 1, Copies::one,
     [](auto table, auto& v) { receiver_fields(table, v.receiver); }},
    {Record::body, 1, Copies::one, [](auto table, auto& v) { body_fields(table, v.player.body); }},
    {Record::outbreak, 2, Copies::one,
     [](auto table, auto& v) { outbreak_fields(table, v.state.outbreak); }},
    {Record::round, 2, Copies::one,
     [](auto table, auto& v) { round_fields(table, v.state.round); }},
    {Record::flag, 1, Copies::two, [](auto table, auto& v) { flag_fields(table, v.flag); }},
    {Record::door_switch, 1, Copies::per_switch,
     [](auto table, auto& v) { switch_fields(table, v.tick); }},
    {Record::seat, 1, Copies::per_seat, [](auto table, auto& v) { seat_fields(table, v.player); }},
    {Record::racer, 2, Copies::per_racer,
     [](auto table, auto& v) { racer_fields(table, v.racer); }},
    {Record::racer_switch, 2, Copies::per_racer_switch,
     [](auto table, auto& v) { racer_switch_fields(table, v.tick); }},
    {Record::player_state, 1, Copies::per_seat,
     [](auto table, auto& v) { player_state_fields(table, v.player); }},
    {Record::entity_state, 1, Copies::per_seat,
     [](auto table, auto& v) { entity_state_fields(table, v.player, v.appearance); }},
    {Record::score, 1, Copies::per_seat,
     [](auto table, auto& v) { score_fields(table, v.player.score, v.ping_ms); }},
    {Record::name, 1, Copies::per_seat,
     [](auto table, auto& v) { name_fields(table, v.player.identity, v.name); }},
    {Record::pickup, 1, Copies::per_pickup,
     [](auto table, auto& v) { pickup_fields(table, v.tick); }},
    {Record::split, 2, Copies::per_split,
     [](auto table, auto& v) { split_fields(table, v.racer, 0); }},
});

consteval bool every_record_has_one_row() {
  for (std::size_t kind = 0; kind < value_count<Record>(); ++kind) {
    if (std::ranges::count(record_table, Record(kind), &RecordRow::kind) != 1) return false;
  }
  return record_kinds == value_count<Record>();
}
static_assert(every_record_has_one_row());

const RecordLayouts& layouts_of(Version version) {
  static const auto by_version = [] {
    const BlankValues blank;
    std::array<RecordLayouts, newest_version + 1> layouts;
    for (const RecordRow& row : record_table) {
      for (Version each = row.since; each <= newest_version; ++each) {
        row.list({layouts[each][int(row.kind)], each}, blank);
      }
    }
    return layouts;
  }();
  return by_version.at(version);
}

int copies_on(const Map& map, Copies copies) {
  const int racers = is_course(map) ? wire_seats : 0;
  switch (copies) {
    case Copies::two:
      return 2;
    case Copies::per_seat:
      return wire_seats;
    case Copies::per_switch:
      return int(map.switches.size());
    case Copies::per_pickup:
      return int(map.pickups.size());
    case Copies::per_racer:
      return racers;
    case Copies::per_racer_switch:
      return racers * int(map.switches.size());
    case Copies::per_split:
      return racers * int(map.checkpoints.size());
    default:
      return 1;
  }
}

}  // namespace

SnapshotState::SnapshotState(const Map& map, Version version)
    : version_(version), layouts_(&layouts_of(version)) {
  std::size_t size = 0;
  for (const RecordRow& row : record_table) {
    if (row.since > version) continue;
    counts_[int(row.kind)] = copies_on(map, row.copies);
    starts_[int(row.kind)] = std::uint32_t(size);
    size += count(row.kind) * layout(row.kind).size();
  }
  cells_.resize(size);
}

std::span<const Record> records_by_priority() {
  static constexpr auto kinds = [] {
    std::array<Record, record_kinds> in_order{};
    std::ranges::transform(record_table, in_order.begin(), &RecordRow::kind);
    return in_order;
  }();
  return kinds;
}

}  // namespace rb::protocol
