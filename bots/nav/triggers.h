// Notices, cheaply, when a trial passes something that an edge would have to record.
#pragma once

#include <array>
#include <vector>

#include "bots/nav/item_spots.h"

namespace rb::nav {

struct Triggers {
  bool gated = false;  ///< It went through a door or a hazard.
  std::int16_t pickup = -1;
  std::int16_t next_pickup = -1;
  std::int16_t switch_index = -1;              ///< A switch that it touched.
  std::array<std::int16_t, 2> movers{-1, -1};  ///< Whose tracks it or its hook entered.

  void add_mover(int mover) {
    if (movers[0] < 0 || movers[0] == mover) {
      movers[0] = std::int16_t(mover);
    } else if (movers[1] < 0) {
      movers[1] = std::int16_t(mover);
    }
  }
};

class TriggerDetector {
 public:
  TriggerDetector(const Terrain& terrain, std::vector<ItemSpot> pickups);

  void notice(const Body& body, Triggers& triggers) const {
    if (busy(body.position)) notice_body(body, triggers);
    if (body.hook.out() && busy(body.hook.tip)) notice_hook(body.hook, triggers);
  }
  const std::vector<ItemSpot>& pickups() const { return pickups_; }

 private:
  bool busy(Vec2 place) const {
    const int x = std::clamp(int(place.x), 0, terrain_.map().width - 1);
    const int y = std::clamp(int(place.y), 0, terrain_.map().height - 1);
    return busy_[std::size_t(y) * terrain_.map().width + x] != 0;
  }
  void notice_body(const Body& body, Triggers& triggers) const;
  void notice_hook(const Hook& hook, Triggers& triggers) const;

  const Terrain& terrain_;
  std::vector<ItemSpot> pickups_;
  std::vector<int> aerial_;         ///< The pickups that no floor reaches.
  std::vector<std::uint8_t> busy_;  ///< By tile: whether anything to notice is near.
};

}  // namespace rb::nav
