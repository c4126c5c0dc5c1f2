// What happened in a tick. Sound, particles, the kill feed and a bot's hearing all read these.
#pragma once

#include <cstdint>
#include <optional>

#include "game/simulation/actor.h"
#include "game/world/emote.h"

namespace rb {

/// Each comment lists the fields that the kind fills besides `tick`, `actor` and `position`.
enum class EventKind : std::uint8_t {
  jumped,
  wall_jumped,
  landed,  ///< amount: the speed, in whole tiles a second.
  thrown,  ///< By a jump pad.
  hook_fired,
  hook_caught,      ///< position: the tip. target: the player, if it caught one.
  hook_glanced,     ///< It hit ground that it cannot hold. position: the tip.
  switch_pressed,   ///< amount: the switch's index.
  fired,            ///< weapon, aim; amount: 1 if powered. Its pellets or flight follow from these.
  reload_started,   ///< weapon.
  weapon_switched,  ///< weapon.
  bounced,          ///< weapon.
  exploded,         ///< A projectile ended. weapon; amount: its age; aim: away from what it hit.
  hurt,      ///< actor: the attacker, or no_seat. target, cause, weapon, amount; aim: of the push.
  died,      ///< actor: who is credited, or no_seat. target, cause, weapon, killer; aim: as above.
  assisted,  ///< target: who died.
  streak,    ///< amount: frags in this life.
  multi_kill,  ///< amount: frags in quick succession.
  spawned,
  picked_up,   ///< amount: the pickup's index.
  flag_taken,  ///< team: the flag's, as for the next three.
  flag_dropped,
  flag_returned,  ///< actor: no_seat when it went back by itself.
  flag_captured,
  team_changed,        ///< team: the new one. amount: 1 when moved to balance the teams.
  phase_changed,       ///< amount: the new Phase.
  run_started,         ///< A racer's first button started its clock.
  checkpoint_passed,   ///< amount: the checkpoint's index. Its time is in Racer::splits.
  run_finished,        ///< amount: the run's ticks.
  run_reset,           ///< A racer is back at the start.
  run_resumed,         ///< A dead racer is back at its last checkpoint.
  civilian_turned,     ///< target.
  civilian_rescued,    ///< actor: who hauled it aboard, or no_seat. target.
  walker_died,         ///< As for `died`; amount: 1 for a zombie.
  helicopter_changed,  ///< position: its landing place. amount: the new Helicopter::Status.
  round_began,         ///< amount: its number. Nobody can move yet.
  round_ended,         ///< actor: the winner, or no_seat. team: the winning one, or none.
  emote,               ///< amount: the Emote.
};
inline constexpr int event_kind_count = int(EventKind::emote) + 1;

struct EventTraits {
  /// A client's prediction makes this event for its own player. The others come only from the
  /// server.
  bool predicted = false;
  /// A player who is in earshot notices it, even when it is out of view.
  bool audible = false;
};
const EventTraits& traits(EventKind kind);

/// What a killer had left at the moment of the kill. One who was dead by then has no health.
struct KillerVitals {
  std::uint8_t health = 0;
  std::uint8_t armor = 0;

  friend bool operator==(const KillerVitals&, const KillerVitals&) = default;
};

struct Event {
  Tick tick = 0;  ///< Of the first state that shows its result.
  EventKind kind = EventKind::jumped;
  Seat actor = no_seat;
  ActorId target = no_seat;  ///< For `hurt` and `hook_caught` too, it may be a walker.
  Vec2 position;
  Aim aim;
  Weapon weapon = Weapon::blaster;
  Cause cause = Cause::weapon;
  Team team = Team::none;
  int amount = 0;
  /// Empty when there is no killer, and in version 1 of the protocol. A server tells it only to
  /// the victim and to those who watch the victim.
  std::optional<KillerVitals> killer{};

  friend bool operator==(const Event&, const Event&) = default;
};

}  // namespace rb
