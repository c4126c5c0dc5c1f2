// Walkers: the civilians and zombies of an outbreak. They have bodies and buttons, but no seat.
#pragma once

#include <array>

#include "game/movement/step.h"

namespace rb {

/// Names anything that can be hooked or hit: a player by its seat, or a walker.
using ActorId = int;

inline constexpr int max_walkers = 384;
inline constexpr int max_actors = max_seats + max_walkers;

/// Clients hear of walkers less often than of players, and draw them this much further in the past.
inline constexpr int walker_delay_ticks = 4;

constexpr bool is_walker(ActorId id) { return id >= max_seats; }
constexpr ActorId walker_id(int index) { return max_seats + index; }
constexpr int walker_index(ActorId id) { return id - max_seats; }

enum class WalkerKind : std::uint8_t { none, civilian, zombie };

/// How fast a walker goes on the ground. In the air every gait is a player's, so that the jumps in
/// a map's graph hold for walkers too.
enum class Gait : std::uint8_t { stroll, shamble, jog, sprint };

constexpr float ground_speed(Gait gait) {
  return std::array{4.0F, 6.0F, 8.5F, tuning.run_speed}[std::size_t(gait)];
}

/// The only handle on a walker.
struct WalkerInput {
  static constexpr Buttons allowed = button::movement & ~button::hook;

  Buttons buttons = 0;
  Gait gait = Gait::stroll;
  bool panicking =
      false;  ///< A civilian in a panic flails its arms, and walks past the helicopter.

  friend bool operator==(WalkerInput, WalkerInput) = default;
};

struct Walker {
  Body body;
  WalkerInput input;
  /// `none` for an empty slot, and in a client's copy for a walker that is out of view.
  WalkerKind kind = WalkerKind::none;
  int health = 0;  ///< Clients are not told.
  /// While above 0 it cannot move or bite: it is rising, or feeding. Clients get 0 or 1.
  int dazed_ticks = 0;
  Seat hauler = no_seat;  ///< Who last had it on a rope. Clients are not told.
  Tick hauled_at = never;

  friend bool operator==(const Walker&, const Walker&) = default;
};

}  // namespace rb
