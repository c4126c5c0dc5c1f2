#include "game/world/helicopter.h"

#include <utility>

#include "game/world/outbreak_tuning.h"

namespace rb {
namespace {

using Status = Helicopter::Status;

void set_status(const TickContext& context, Status status, int ticks) {
  Helicopter& helicopter = context.state.outbreak.helicopter;
  helicopter.status = status;
  helicopter.began = context.now;
  helicopter.ends = status == Status::away ? never : context.now + ticks;
  context.emit(EventKind::helicopter_changed, no_seat, helicopter.landing).amount = int(status);
}

/// One in a panic runs past the ladder, unless a player has it on a rope.
bool can_board(const Walker& walker, Vec2 landing, Tick now) {
  const Vec2 offset = walker.body.position - landing;
  return walker.kind == WalkerKind::civilian &&
         std::abs(offset.x) <= outbreak_tuning.boarding_range.x &&
         std::abs(offset.y) <= outbreak_tuning.boarding_range.y &&
         (!walker.input.panicking || recent_hauler(walker, now) != no_seat);
}

void board(const TickContext& context, int index) {
  Walker& walker = context.state.walkers[index];
  const Seat pulled_by = recent_hauler(walker, context.now);
  const Seat hauler = context.state.player(pulled_by) != nullptr ? pulled_by : no_seat;
  context.emit(EventKind::civilian_rescued, hauler, walker.body.centre()).target = walker_id(index);
  walker = {};
  ++context.state.outbreak.rescued;
  ++context.state.outbreak.helicopter.load;
  if (hauler == no_seat) return;
  Score& score = context.player(hauler).score;
  ++score.captures;
  score.points += outbreak_tuning.rescue_points;
}

/// A civilian on a rope goes up at once, and the others take turns.
void take_boarders(const TickContext& context) {
  const Helicopter& helicopter = context.state.outbreak.helicopter;
  bool turn = (context.now - helicopter.began) % outbreak_tuning.ticks_per_boarder == 0;
  const std::vector<Walker>& walkers = context.state.walkers;
  for (int i = 0; i < int(walkers.size()) && helicopter.load < helicopter.capacity; ++i) {
    if (!can_board(walkers[i], helicopter.landing, context.now)) continue;
    if (walkers[i].hauled_at == context.now || std::exchange(turn, false)) board(context, i);
  }
}

}  // namespace

Seat recent_hauler(const Walker& walker, Tick now) {
  return now - walker.hauled_at <= outbreak_tuning.haul_credit_ticks ? walker.hauler : no_seat;
}

void call_helicopter(const TickContext& context, Vec2 landing) {
  OutbreakState& outbreak = context.state.outbreak;
  Helicopter& helicopter = outbreak.helicopter;
  if (helicopter.status != Status::away || helicopter.flights_left == 0) return;
  --helicopter.flights_left;
  helicopter.landing = landing;
  helicopter.load = 0;
  helicopter.capacity =
      std::max(1, int(std::lround(outbreak_tuning.load_share * float(outbreak.civilians))));
  set_status(context, Status::coming, outbreak_tuning.coming_ticks);
}

void tick_helicopter(const TickContext& context) {
  const Helicopter& helicopter = context.state.outbreak.helicopter;
  const bool due = context.now >= helicopter.ends;
  switch (helicopter.status) {
    case Status::away:
      break;
    case Status::coming:
      if (due) set_status(context, Status::boarding, outbreak_tuning.boarding_ticks);
      break;
    case Status::boarding:
      take_boarders(context);
      if (due || helicopter.load == helicopter.capacity) {
        set_status(context, Status::leaving, outbreak_tuning.leaving_ticks);
      }
      break;
    case Status::leaving:
      if (due) set_status(context, Status::away, 0);
      break;
  }
}

}  // namespace rb
