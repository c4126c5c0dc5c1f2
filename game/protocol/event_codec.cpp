#include "game/protocol/event_codec.h"

#include "engine/core/error.h"
#include "game/protocol/fields.h"

namespace rb::protocol {
namespace {

constexpr int event_margin_tiles = 8;

void serialize_place(auto& stream, Vec2& place, int steps, const Map& map) {
  for (const auto& [part, side] : {std::pair{&place.x, map.width}, {&place.y, map.height}}) {
    std::int64_t step = std::lround(*part * float(steps));
    stream.ranged(step, std::int64_t{-event_margin_tiles} * steps,
                  std::int64_t{side + event_margin_tiles} * steps);
    *part = float(step) / float(steps);
  }
}

void serialize_aim(auto& stream, Aim& aim, int tenths_per_step) {
  int step = (aim.tenths + tenths_per_step / 2) % Aim::steps / tenths_per_step;
  stream.ranged(step, 0, Aim::steps / tenths_per_step - 1);
  aim.tenths = std::uint16_t(step * tenths_per_step);
}

void serialize_short_seat(auto& stream, Seat& seat) {
  int number = seat + 1;
  stream.count(number, max_seats, 4);
  seat = number - 1;
}

void serialize_event(auto& stream, Event& event, Tick now, const Map& map, Seat receiver) {
  using enum EventKind;
  const auto is = [&](auto... kinds) { return ((event.kind == kinds) || ...); };
  const auto index = [&](std::size_t count) {
    if (count == 0) throw Error("an event names something that the map lacks");
    stream.ranged(event.amount, 0, std::int64_t(count) - 1);
  };
  stream.ranged(event.kind, 0, event_kind_count - 1);
  Tick age = now - event.tick;
  stream.count(age, oldest_event_ticks);
  event.tick = now - age;
  serialize_short_seat(stream, event.actor);
  if (is(hook_caught, hurt, died, assisted)) serialize_short_seat(stream, event.target);
  if (is(fired, reload_started, weapon_switched, bounced, exploded, hurt, died)) {
    stream.ranged(event.weapon, 0, weapon_count - 1);
  }
  bool exact = is(fired) && !spec(event.weapon).instant() &&
               (event.actor == receiver || spec(event.weapon).bounce > 0);
  if (is(fired)) stream.flag(exact);
  if (!is(assisted, streak, multi_kill, team_changed, phase_changed)) {
    serialize_place(stream, event.position, exact ? 4096 : 8, map);
  }
  if (is(fired)) serialize_aim(stream, event.aim, 1);
  if (is(exploded, hurt, died)) serialize_aim(stream, event.aim, 225);
  if (is(hurt, died)) stream.ranged(event.cause, 0, int(Cause::crushed));
  if (event.kind >= flag_taken && event.kind <= team_changed) serialize(stream, event.team);
  if (is(fired, team_changed)) index(2);
  if (is(landed, exploded, hurt, streak, multi_kill)) stream.count(event.amount, 0xFFFF, 5);
  if (is(switch_pressed)) index(map.switches.size());
  if (is(picked_up)) index(map.pickups.size());
  if (is(phase_changed)) index(int(Phase::over) + 1);
}

}  // namespace

void write_event(BitWriter& out, Event event, Tick now, const Map& map, Seat receiver) {
  serialize_event(out, event, now, map, receiver);
}

Event read_event(BitReader& in, Tick now, const Map& map) {
  Event event;
  serialize_event(in, event, now, map, no_seat);
  return event;
}

}  // namespace rb::protocol
