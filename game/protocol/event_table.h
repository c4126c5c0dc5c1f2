// What each kind of event carries on the wire, who is told of it, and how reliably.
#pragma once

#include <array>
#include <optional>

#include "game/protocol/version.h"
#include "game/world/event.h"

namespace rb::protocol {

/// Bits of EventRow::parts: the fields that are sent besides the kind, tick and actor.
namespace event_part {
inline constexpr unsigned target = 1 << 0;
inline constexpr unsigned weapon = 1 << 1;
inline constexpr unsigned position = 1 << 2;
inline constexpr unsigned shot = 1 << 3;       ///< An exact aim, and if need be an exact position.
inline constexpr unsigned rough_aim = 1 << 4;  ///< One of 16 directions.
inline constexpr unsigned cause = 1 << 5;
inline constexpr unsigned team = 1 << 6;
inline constexpr unsigned killer = 1 << 7;  ///< From version 2 on.
}  // namespace event_part

/// What Event::amount holds.
enum class EventAmount : std::uint8_t {
  none,
  boolean,
  count,
  switch_index,
  pickup_index,
  phase,
  helicopter,
  emote
};

/// Which clients are told. Nearby are those who see it and, if its traits say audible, hear it.
enum class Audience : std::uint8_t { nearby, everybody };

/// For whom it is repeated until it has arrived.
enum class ReliableFor : std::uint8_t { nobody, those_involved, all_told };

struct EventRow {
  EventKind value{};
  Version since = oldest_version;
  unsigned parts = 0;
  EventAmount amount = EventAmount::none;
  Audience audience = Audience::nearby;
  ReliableFor reliable = ReliableFor::nobody;
  /// A kind with the same parts that older versions get in its place. With none they get nothing.
  std::optional<EventKind> older{};
};

/// A row's position is the kind's code on the wire, so new rows go last.
inline constexpr auto event_table = [] {
  using namespace event_part;
  using enum EventKind;
  using enum Audience;
  using enum ReliableFor;
  using A = EventAmount;
  constexpr unsigned damage = target | weapon | position | rough_aim | cause;
  // clang-format off
  return std::to_array<EventRow>({
      // kind        since  parts                           amount           audience    reliable for
      {jumped,          1,  position,                       A::none,         nearby,     nobody},
      {wall_jumped,     1,  position,                       A::none,         nearby,     nobody},
      {landed,          1,  position,                       A::count,        nearby,     nobody},
      {thrown,          1,  position,                       A::none,         nearby,     nobody},
      {hook_fired,      1,  position,                       A::none,         nearby,     nobody},
      {hook_caught,     1,  position | target,              A::none,         nearby,     nobody},
      {hook_glanced,    1,  position,                       A::none,         nearby,     nobody},
      {switch_pressed,  1,  position,                       A::switch_index, nearby,     nobody},
      {fired,           1,  position | weapon | shot,       A::boolean,      nearby,     all_told},
      {reload_started,  1,  position | weapon,              A::none,         nearby,     nobody},
      {weapon_switched, 1,  position | weapon,              A::none,         nearby,     nobody},
      {bounced,         1,  position | weapon,              A::none,         nearby,     nobody},
      {exploded,        1,  position | weapon | rough_aim,  A::count,        nearby,     those_involved},
      {hurt,            1,  damage,                         A::count,        nearby,     those_involved},
      {died,            1,  damage | killer,                A::none,         everybody,  all_told},
      {assisted,        1,  target,                         A::none,         everybody,  all_told},
      {streak,          1,  0,                              A::count,        everybody,  all_told},
      {multi_kill,      1,  0,                              A::count,        everybody,  all_told},
      {spawned,         1,  position,                       A::none,         nearby,     those_involved},
      {picked_up,       1,  position,                       A::pickup_index, nearby,     those_involved},
      {flag_taken,      1,  position | team,                A::none,         everybody,  all_told},
      {flag_dropped,    1,  position | team,                A::none,         everybody,  all_told},
      {flag_returned,   1,  position | team,                A::none,         everybody,  all_told},
      {flag_captured,   1,  position | team,                A::none,         everybody,  all_told},
      {team_changed,    1,  team,                           A::boolean,      everybody,  all_told},
      {phase_changed,   1,  0,                              A::phase,        everybody,  all_told},
      {run_started,     2,  position,                       A::none,         nearby,     nobody},
      {checkpoint_passed, 2, position,                      A::count,        nearby,     those_involved},
      {run_finished,    2,  position,                       A::count,        everybody,  all_told},
      {run_reset,       2,  position,                       A::none,         nearby,     those_involved},
      {run_resumed,     2,  position,                       A::none,         nearby,     those_involved},
      {civilian_turned, 2,  position | target,              A::none,         nearby,     nobody},
      {civilian_rescued, 2, position | target,              A::none,         nearby,     those_involved},
      {walker_died,     2,  damage,                         A::boolean,      nearby,     those_involved},
      {helicopter_changed, 2, position,                     A::helicopter,   everybody,  all_told},
      {round_began,     2,  0,                              A::count,        everybody,  all_told},
      {round_ended,     2,  team,                           A::none,         everybody,  all_told},
      {emote,           2,  position,                       A::emote,        nearby,     all_told},
  });
  // clang-format on
}();

const EventRow& event_row(EventKind kind);

}  // namespace rb::protocol
