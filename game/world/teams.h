// Keeping the two teams the same size.
#pragma once

#include <array>

#include "game/world/tick_context.h"

namespace rb {

class Teams {
 public:
  /// Puts the seat on `wanted`, or for none on the smaller team, else the losing one.
  void enlist(const TickContext& context, Seat seat, Team wanted);

  /// Call once a tick. When one team has had two players more for a while, returns who should
  /// change sides: a bot if there is one, else the latest to join, and never a flag's carrier.
  Seat one_too_many(const TickContext& context);

 private:
  std::array<Tick, max_seats> enlisted_at_{};
  int uneven_ticks_ = 0;
};

}  // namespace rb
