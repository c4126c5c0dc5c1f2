// A local match with a set goal and a page of its own: a match of the ladder, or a course.
#pragma once

#include "game/app/context.h"
#include "game/app/hud/race_records.h"

namespace rb::app {

/// The player cannot change such a match, only start it again or leave it.
class Challenge {
 public:
  Challenge() = default;
  Challenge(const Challenge&) = delete;
  Challenge& operator=(const Challenge&) = delete;
  virtual ~Challenge() = default;

  /// Called on every frame that has a scene.
  virtual void update(Context& context, const Scene& scene, Seat seat) = 0;
  /// Draws over the HUD, and takes input. It is not called while a menu is open.
  virtual void draw(Context& context, const Scene& scene, const RaceRecords& records) = 0;
  /// Those that it presses for the player.
  virtual Buttons buttons() const { return 0; }
  virtual void start_again(Context& context) = 0;
  /// The page that the player goes back to on leaving.
  virtual std::unique_ptr<Menu> home_page(Context& context) const = 0;
};

}  // namespace rb::app
