// A World in which a test places players and holds their buttons.
#pragma once

#include <algorithm>

#include "game/world/tuning.h"
#include "game/world/world.h"
#include "tests/support/drawn_map.h"

namespace rb::test {

struct TestWorld {
  /// One player at each place, on alternate teams, with spawn protection worn off.
  TestWorld(const Map& map, const std::vector<Vec2>& places, const Rules& rules = {})
      : world(std::make_shared<const Terrain>(map), rules, 1) {
    for (Seat seat = 0; seat < int(places.size()); ++seat) {
      world.apply({Command::Kind::join, seat, seat % 2 == 0 ? Team::red : Team::blue});
      place(seat, places[seat]);
    }
    wait(match_tuning.shield_ticks);
  }

  void place(Seat seat, Vec2 feet) {
    world.apply({.kind = Command::Kind::place, .seat = seat, .position = feet});
  }
  void wait(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      world.tick(inputs, walker_inputs);
      events.insert(events.end(), world.events().begin(), world.events().end());
    }
  }
  void hold(Seat seat, int ticks, Buttons buttons, float aim = 0) {
    inputs[seat] = {buttons, aim_from_degrees(aim)};
    wait(ticks);
    inputs[seat].buttons = 0;
  }
  const WorldState& state() const { return world.state(); }
  const Player& operator[](Seat seat) const { return state().players[seat]; }
  int count(EventKind kind) const { return int(std::ranges::count(events, kind, &Event::kind)); }

  World world;
  std::array<Input, max_seats> inputs{};
  std::array<WalkerInput, max_walkers> walker_inputs{};
  std::vector<Event> events;
};

/// 60 by 20, with its floor at 19 and these pickups at x = 10.
inline Map range_with(std::initializer_list<PickupKind> kinds = {}) {
  Map map = room(60, 20);
  for (const PickupKind kind : kinds) map.pickups.push_back({{10, 19}, kind});
  return map;
}

}  // namespace rb::test
