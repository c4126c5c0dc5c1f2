#include "game/app/play/rumble.h"

#include <algorithm>

namespace rb::app {
namespace {

Rumble rumble_of(const Event& event, Seat seat) {
  using enum EventKind;
  if (event.target == seat && event.kind == died) return {1, 0.8F, 0.45F};
  if (event.target == seat && event.kind == hurt)
    return {std::min(0.3F + float(event.amount) / 120, 0.9F), 0.3F, 0.18F};
  if (event.target == seat && event.kind == hook_caught) return {0.4F, 0.2F, 0.12F};
  if (event.actor != seat) return {};
  switch (event.kind) {
    case fired:
      return event.weapon == Weapon::blaster ? Rumble{0, 0.2F, 0.04F} : Rumble{0.3F, 0.4F, 0.1F};
    case hook_caught:
      return {0.1F, 0.35F, 0.06F};
    case died:
      return {0.2F, 0.7F, 0.15F};
    default:
      return {};
  }
}

}  // namespace

Rumble rumble_for(std::span<const Event> events, Seat seat) {
  Rumble strongest;
  for (const Event& event : events) {
    const Rumble each = seat != no_seat ? rumble_of(event, seat) : Rumble{};
    if (each.low + each.high > strongest.low + strongest.high) strongest = each;
  }
  return strongest;
}

}  // namespace rb::app
