// Which sound each event, footfall and machine makes.
#pragma once

#include "game/view/speaker.h"
#include "game/world/scene.h"

namespace rb::view {

class Soundtrack {
 public:
  explicit Soundtrack(Speaker& speaker) : speaker_(speaker) {}

  /// Once a frame.
  void play(const Scene& scene, Vec2 ear);

 private:
  void play_event(const Event& event, const Scene& scene, Vec2 ear);
  void announce(const Event& event, const Scene& scene);
  void play_machinery(const Scene& scene, Vec2 ear);

  Speaker& speaker_;
  Moment last_;
};

}  // namespace rb::view
