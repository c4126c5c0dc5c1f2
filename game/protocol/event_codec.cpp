#include "game/protocol/event_codec.h"

#include <cmath>

#include "engine/core/error.h"
#include "game/protocol/event_table.h"
#include "game/protocol/fields.h"

namespace rb::protocol {
namespace {

static_assert(member_count<Event>() == 10, "a new member needs a part in event_table.h");
constexpr EnumCodes<EventKind> event_codes(event_table);

constexpr int event_margin_tiles = 8;
constexpr int exact_steps_per_tile = 4096;
constexpr int rough_steps_per_tile = 8;
constexpr int tenths_per_rough_aim = 225;

void position_fields(const auto& wire, Vec2& position, std::int64_t steps, const Map& map) {
  for (const auto& [part, side] : {std::pair{&position.x, map.width}, {&position.y, map.height}}) {
    std::int64_t step = std::lround(*part * float(steps));
    wire.field(1, Range{-event_margin_tiles * steps, (side + event_margin_tiles) * steps}, step);
    *part = float(step) / float(steps);
  }
}

void rough_aim_field(const auto& wire, Aim& aim) {
  int step = (aim.tenths + tenths_per_rough_aim / 2) % Aim::steps / tenths_per_rough_aim;
  wire.field(1, Range{0, 15}, step);
  aim.tenths = std::uint16_t(step * tenths_per_rough_aim);
}

/// Low seats are the usual ones, and cost less.
void event_actor_field(const auto& wire, ActorId& id, std::uint32_t ids) {
  int number = id + 1;
  wire.field(1, Count{ids, 4}, number);
  id = number - 1;
}

void amount_field(const auto& wire, EventAmount meaning, int& amount, const Map& map) {
  const auto index_into = [&](const auto& list) {
    if (list.empty()) throw Error("an event names something that the map lacks");
    wire.field(1, Range{0, std::ssize(list) - 1}, amount);
  };
  if (meaning == EventAmount::boolean) wire.field(1, truth, amount);
  if (meaning == EventAmount::count) wire.field(1, Count{0xFFFF, 5}, amount);
  if (meaning == EventAmount::switch_index) index_into(map.switches);
  if (meaning == EventAmount::pickup_index) index_into(map.pickups);
  if (meaning == EventAmount::helicopter) {
    auto status = Helicopter::Status(amount);
    wire.field(2, helicopter_status_codes, status);
    amount = int(status);
  }
  if (meaning == EventAmount::phase) {
    auto phase = Phase(amount);
    wire.field(1, phase_codes, phase);
    amount = int(phase);
  }
}

void event_fields(const auto& wire, Event& event, const EventCarrier& carrier) {
  wire.field(1, event_codes, event.kind);
  const EventRow& row = event_row(event.kind);
  const auto has = [&](unsigned part) { return (row.parts & part) != 0; };
  Tick age = carrier.tick - event.tick;
  wire.field(1, Count{oldest_event_ticks}, age);
  event.tick = carrier.tick - age;
  event_actor_field(wire, event.actor, wire_seats);
  if (has(event_part::target)) {
    event_actor_field(wire, event.target, wire.version >= 2 ? wire_actors : wire_seats);
  }
  if (has(event_part::weapon)) wire.field(1, weapon_codes, event.weapon);
  bool exact = has(event_part::shot) && !spec(event.weapon).instant() &&
               (event.actor == carrier.receiver || spec(event.weapon).bounce > 0);
  if (has(event_part::shot)) wire.field(1, truth, exact);
  if (has(event_part::position)) {
    position_fields(wire, event.position, exact ? exact_steps_per_tile : rough_steps_per_tile,
                    carrier.map);
  }
  if (has(event_part::shot)) wire.field(1, aim_tenths, event.aim.tenths);
  if (has(event_part::rough_aim)) rough_aim_field(wire, event.aim);
  if (has(event_part::cause)) wire.field(1, cause_codes, event.cause);
  if (has(event_part::team)) wire.field(1, team_codes, event.team);
  amount_field(wire, row.amount, event.amount, carrier.map);
}

}  // namespace

const EventRow& event_row(EventKind kind) {
  return event_table[event_codes.encode(kind, newest_version)];
}

bool can_send(EventKind kind, Version version) { return event_codes.expresses(kind, version); }

void write_event(BitWriter& out, Event event, const EventCarrier& carrier) {
  event_fields(Wire{out, carrier.version}, event, carrier);
}

Event read_event(BitReader& in, const EventCarrier& carrier) {
  Event event;
  event_fields(Wire{in, carrier.version}, event, carrier);
  return event;
}

}  // namespace rb::protocol
