// Notices, cheaply, what a trial does and passes that its edge would have to record.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bots/nav/item_spots.h"

namespace rb::nav {

struct Triggers {
  std::uint8_t signals = 0;  ///< Every bit that Body::signals has had.
  std::uint8_t stances = 0;  ///< A bit for each Stance that the body has had.
  bool teleported = false;
  bool gated = false;        ///< It came near a door, a timed hazard or a mover's track.
  std::int16_t pickup = -1;  ///< The first mid-air item that it took.
  std::int16_t next_pickup = -1;
  std::int16_t switch_index = -1;              ///< The last switch that it touched.
  std::array<std::int16_t, 2> movers{-1, -1};  ///< Those that it stood on, hooked or jumped off.

  bool had(Stance stance) const { return (stances >> int(stance) & 1) != 0; }
  bool signalled(std::uint8_t any) const { return (signals & any) != 0; }
  bool took(int item) const { return pickup == item || next_pickup == item; }

  /// Notes what the body itself tells after a tick. The rest takes a TriggerDetector.
  void record(const Body& body) {
    signals |= body.signals;
    stances |= std::uint8_t(1 << int(body.stance));
    teleported |= body.teleported();
    if (body.mover >= 0) add_mover(body.mover);
    if (body.hook.state == HookState::in_mover) add_mover(body.hook.holder);
  }
  void add_mover(int mover) {
    if (movers[0] < 0 || movers[0] == mover) {
      movers[0] = std::int16_t(mover);
    } else if (movers[1] < 0) {
      movers[1] = std::int16_t(mover);
    }
  }
};

/// Whether the hook was in flight during the last tick.
inline bool hook_flew(const Body& body) {
  return body.hook.state == HookState::flying || body.signalled(signal_bit::hook_caught);
}

class TriggerDetector {
 public:
  TriggerDetector(const Terrain& terrain, std::vector<ItemSpot> items);

  void notice(const Body& body, Triggers& triggers) const {
    if (busy_.empty()) return;
    if (busy(body.position)) notice_body(body, triggers);
    if (hook_flew(body) && busy(body.hook.tip)) notice_hook(body.hook, triggers);
  }
  const std::vector<ItemSpot>& items() const { return items_; }

 private:
  bool busy(Vec2 place) const {
    const int x = std::clamp(int(place.x), 0, terrain_.map().width - 1);
    const int y = std::clamp(int(place.y), 0, terrain_.map().height - 1);
    return busy_[std::size_t(y) * terrain_.map().width + x] != 0;
  }
  void mark_busy(const Box& box);
  void notice_body(const Body& body, Triggers& triggers) const;
  void notice_hook(const Hook& hook, Triggers& triggers) const;

  const Terrain& terrain_;
  std::vector<ItemSpot> items_;
  std::vector<int> aerial_;  ///< The items that no floor reaches, from left to right.
  /// By tile: whether anything to notice is near. Empty when the map has nothing of the kind.
  std::vector<std::uint8_t> busy_;
};

/// Whether the shape is a door, a mover's track, or a hazard that is not always on. An edge that
/// passes one of these works only at some times.
bool is_timed(const Shape& shape, const Map& map);

}  // namespace rb::nav
