// A bot's part in an outbreak: which zombie to shoot, where to stand, and whom to haul aboard.
#pragma once

#include <optional>

#include "bots/brain/brain_context.h"

namespace rb::brain {

class RescuePlanner {
 public:
  /// Call it on every tick that the bot plays.
  void watch(const Observation& now);

  /// Call it at each decision. With no place to be, the bot patrols and collects weapons as usual.
  std::optional<Vec2> plan(const BrainContext& context);

  /// The zombie to shoot or, while `hauling`, the civilian to hook. Null for nobody.
  const Track* target() const { return target_ ? &*target_ : nullptr; }
  bool hauling() const { return haul_ends_ != never; }
  /// The movement buttons while it is hauling.
  Buttons haul(const BrainContext& context, bool on_target);

 private:
  void choose_zombie(const Observation& now);
  void consider_hauling(const BrainContext& context);

  std::optional<Track> target_;
  Tick haul_ends_ = never;
  Tick next_haul_at_ = never;
  bool thrown_ = false;
  std::optional<Vec2> stand_;  ///< Where it has chosen to shoot from.
  Tick stand_until_ = never;
};

}  // namespace rb::brain
