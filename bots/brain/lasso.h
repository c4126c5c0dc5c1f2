// The hook as a weapon: it drags an enemy over lava or a pit, or into a shotgun's range.
#pragma once

#include "bots/brain/situation.h"
#include "engine/core/random.h"

namespace rb::brain {

/// Whether a body let go at this point would fall into lava or out of the map.
bool over_death(const Map& map, Vec2 point);

class Lasso {
 public:
  explicit Lasso(std::uint64_t seed) : random_(seed) {}

  /// Starts a throw if the target is placed for one.
  void consider(const Situation& situation);
  /// While active, the legs' buttons for this tick.
  Buttons work(const Situation& situation, bool on_target);
  void drop() { stage_ = Stage::idle; }

  bool active() const { return stage_ != Stage::idle; }
  bool aiming() const { return stage_ == Stage::aiming; }

 private:
  enum class Stage : std::uint8_t { idle, aiming, thrown };

  bool done_pulling(const Situation& situation) const;

  Random random_;
  Stage stage_ = Stage::idle;
  bool to_death_ = false;
  Tick began_ = never;
};

}  // namespace rb::brain
