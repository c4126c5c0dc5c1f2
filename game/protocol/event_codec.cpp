#include "game/protocol/event_codec.h"

#include <bit>
#include <cmath>
#include <functional>

#include "engine/core/error.h"
#include "game/protocol/event_table.h"
#include "game/protocol/snapshot_fields.h"

namespace rb::protocol {
namespace {

static_assert(member_count<Event>() == 11, "a new member needs a part in event_table.h");
constexpr EnumCodes<EventKind> event_codes(event_table);

constexpr int event_margin_tiles = 8;
constexpr int exact_steps_per_tile = 4096;
constexpr int rough_steps_per_tile = 8;
constexpr int tenths_per_rough_aim = 225;

static_assert(event_table.size() <= EventModel::kinds);

template <class AnyWire>
constexpr bool is_compressed = requires(AnyWire wire) { wire.stream.model; };

/// A field that a compressed stream codes as its difference from `expected`, with the NumberModel
/// that `pick` takes from the EventModel.
template <class AnyWire>
void likely_field(const AnyWire& wire, const auto& coding, auto& value, const auto& pick,
                  std::uint32_t expected = 0) {
  if constexpr (!is_compressed<AnyWire>) {
    wire.field(1, coding, value);
  } else if constexpr (requires { coding.limit; }) {
    likely_field(wire, Range{0, coding.limit}, value, pick);
  } else {
    SnapshotModel& model = wire.stream.model;
    std::uint32_t difference =
        wire.reading ? 0 : std::uint32_t(coding.encode(value, wire.version)) - expected;
    wire.stream.number(difference, std::invoke(pick, model.events), model.long_numbers[0]);
    coding.decode(difference + expected, value, wire.version);
  }
}

auto of_kind(EventKind kind, NumberModel EventModel::OfKind::* member) {
  return [=](EventModel& model) -> NumberModel& {
    model.of_kind.resize(std::max(model.of_kind.size(), std::size_t(kind) + 1));
    return model.of_kind[std::size_t(kind)].*member;
  };
}

template <class AnyWire>
void kind_field(const AnyWire& wire, EventKind& kind, bool reliable) {
  if constexpr (is_compressed<AnyWire>) {
    auto code = std::uint32_t(event_codes.encode(kind, wire.version));
    wire.stream.symbol(code, wire.stream.model.events.kind[int(reliable)]);
    event_codes.decode(code, kind, wire.version);
  } else {
    wire.field(1, event_codes, kind);
  }
}

struct Pose {
  Vec2 centre;
  Aim aim;
};

/// Where a player was in the base, or the receiver for one who is not there. It reads the first
/// cells of each record, which as released rows never move.
Pose pose_in_base(const EventCarrier& carrier, ActorId id) {
  if (carrier.base == nullptr) return {};
  constexpr Vec2 to_centre{0, -body_height / 2};
  if (id >= 0 && id < wire_seats) {
    const auto cells = carrier.base->record(Record::entity_state, id);
    Pose pose;
    Coordinate{}.decode(cells[0], pose.centre.x, carrier.version);
    Coordinate{}.decode(cells[1], pose.centre.y, carrier.version);
    Degrees{}.decode(cells[2] % 360, pose.aim, carrier.version);
    if (cells[0] != 0) return {pose.centre + to_centre, pose.aim};
  }
  const auto cells = carrier.base->record(Record::body);
  const Vec2 feet{std::bit_cast<float>(cells[0]), std::bit_cast<float>(cells[1])};
  return {bounds_of(carrier.map).contains(feet) ? feet + to_centre : Vec2{}};
}

void position_fields(const auto& wire, Event& event, std::int64_t steps, const Map& map,
                     Vec2 near) {
  const auto axis = [&](float& value, float expected, int side) {
    const Range range{-event_margin_tiles * steps, (side + event_margin_tiles) * steps};
    std::int64_t step = std::lround(value * float(steps));
    likely_field(wire, range, step, of_kind(event.kind, &EventModel::OfKind::position),
                 std::uint32_t(range.encode(std::lround(expected * float(steps)), wire.version)));
    value = float(step) / float(steps);
  };
  axis(event.position.x, near.x, map.width);
  axis(event.position.y, near.y, map.height);
}

void rough_aim_field(const auto& wire, Aim& aim) {
  int step = (aim.tenths + tenths_per_rough_aim / 2) % Aim::steps / tenths_per_rough_aim;
  wire.field(1, Range{0, 15}, step);
  aim.tenths = std::uint16_t(step * tenths_per_rough_aim);
}

/// Low seats are the usual ones, and cost less.
void event_actor_field(const auto& wire, ActorId& id, std::uint32_t ids) {
  int number = id + 1;
  likely_field(wire, Count{ids, 4}, number, &EventModel::seat);
  id = number - 1;
}

void amount_field(const auto& wire, EventAmount meaning, Event& event, const Map& map) {
  int& amount = event.amount;
  const auto model = of_kind(event.kind, &EventModel::OfKind::amount);
  const auto index_into = [&](const auto& list) {
    if (list.empty()) throw Error("an event names something that the map lacks");
    wire.field(1, Range{0, std::ssize(list) - 1}, amount);
  };
  if (meaning == EventAmount::boolean) likely_field(wire, truth, amount, model);
  if (meaning == EventAmount::count) likely_field(wire, Count{0xFFFF, 5}, amount, model);
  if (meaning == EventAmount::switch_index) index_into(map.switches);
  if (meaning == EventAmount::pickup_index) index_into(map.pickups);
  if (meaning == EventAmount::helicopter) {
    auto status = Helicopter::Status(amount);
    wire.field(2, helicopter_status_codes, status);
    amount = int(status);
  }
  if (meaning == EventAmount::emote) {
    auto emote = Emote(amount);
    wire.field(2, emote_codes, emote);
    amount = int(emote);
  }
  if (meaning == EventAmount::phase) {
    auto phase = Phase(amount);
    wire.field(1, phase_codes, phase);
    amount = int(phase);
  }
}

void killer_fields(const auto& wire, std::optional<KillerVitals>& killer) {
  bool told = killer.has_value();
  wire.field(2, truth, told);
  if (!told) return;
  KillerVitals vitals = killer.value_or(KillerVitals{});
  wire.field(2, Range{0, 100}, vitals.health);
  wire.field(2, Range{0, 100}, vitals.armor);
  killer = vitals;
}

void event_fields(const auto& wire, Event& event, const EventCarrier& carrier) {
  kind_field(wire, event.kind, carrier.reliable);
  const EventRow& row = event_row(event.kind);
  const auto has = [&](unsigned part) { return (row.parts & part) != 0; };
  Tick age = carrier.tick - event.tick;
  likely_field(wire, Count{oldest_event_ticks}, age,
               [&](EventModel& model) -> NumberModel& { return model.age[int(carrier.reliable)]; });
  event.tick = carrier.tick - age;
  event_actor_field(wire, event.actor, wire_seats);
  if (has(event_part::target)) {
    event_actor_field(wire, event.target, wire.version >= 2 ? wire_actors : wire_seats);
  }
  if (has(event_part::weapon)) likely_field(wire, weapon_codes, event.weapon, &EventModel::weapon);
  const WeaponSpec& gun = spec(event.weapon);
  bool exact = has(event_part::shot) && !gun.instant() &&
               (event.actor == carrier.receiver || gun.bounce > 0 ||
                (wire.version >= 2 && gun.explosion_radius > 0));
  if (has(event_part::shot)) likely_field(wire, truth, exact, &EventModel::exact);
  const bool at_target = has(event_part::target) && event.target != no_seat;
  const Pose pose = pose_in_base(carrier, at_target ? event.target : event.actor);
  if (has(event_part::position)) {
    position_fields(wire, event, exact ? exact_steps_per_tile : rough_steps_per_tile, carrier.map,
                    pose.centre);
  }
  if (has(event_part::shot))
    likely_field(wire, aim_tenths, event.aim.tenths, &EventModel::aim, pose.aim.tenths);
  if (has(event_part::rough_aim)) rough_aim_field(wire, event.aim);
  if (has(event_part::cause)) likely_field(wire, cause_codes, event.cause, &EventModel::cause);
  if (has(event_part::team)) wire.field(1, team_codes, event.team);
  if (has(event_part::killer)) killer_fields(wire, event.killer);
  amount_field(wire, row.amount, event, carrier.map);
}

}  // namespace

const EventRow& event_row(EventKind kind) {
  return event_table[event_codes.encode(kind, newest_version)];
}

bool can_send(EventKind kind, Version version) { return event_codes.expresses(kind, version); }

void write_event(BitWriter& out, Event event, const EventCarrier& carrier) {
  event_fields(Wire{out, carrier.version}, event, carrier);
}

void write_event(CompressedWriter& out, Event event, const EventCarrier& carrier) {
  event_fields(Wire{out, carrier.version}, event, carrier);
}

Event read_event(CompressedReader& in, const EventCarrier& carrier) {
  Event event;
  event_fields(Wire{in, carrier.version}, event, carrier);
  return event;
}

Event read_event(BitReader& in, const EventCarrier& carrier) {
  Event event;
  event_fields(Wire{in, carrier.version}, event, carrier);
  return event;
}

}  // namespace rb::protocol
