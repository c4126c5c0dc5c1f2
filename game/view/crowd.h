// Animates and draws the civilians and zombies of an outbreak.
#pragma once

#include <vector>

#include "game/view/map_objects.h"

namespace rb::view {

inline constexpr Colour zombie_green = rgb(0x9BE33C);

/// What one walker wears. Zombies all look alike, so that one is known at a glance.
struct WalkerLooks {
  Art hair = Art::hair_short;
  Art clothes = Art::walker_shirt;
  Art face = Art::face_calm;
  Colour hair_colour;
  Colour clothes_colour;
  Colour legs;
  Colour skin;
  float size = 1;

  friend bool operator==(const WalkerLooks&, const WalkerLooks&) = default;
};

/// The same for an index on every screen, and in replays.
WalkerLooks walker_looks(int index, WalkerKind kind);

/// Who is on the end of a player's rope: the middle of that player or walker, if it is known.
std::optional<Vec2> hooked_position(const WorldState& state, const Hook& hook);

class Crowd {
 public:
  /// Starts the animation of a walker that is hit, turned or rescued.
  void react(const Event& event);
  /// Advances every walker's animation by one frame, and draws those in view.
  void draw(const FrameContext& frame, WorldPainter& painter);

 private:
  struct Animation {
    float facing = 1;
    float stride = 0;  ///< The phase of the walk cycle, from 0 to 1.
    float lean = 0;
    float slump = 0;  ///< 1 for a dazed zombie, which sits on the ground, and 0 for one that is up.
    float pain = 0;   ///< Falls from 1 to 0 after a hit.
    float turning = 0;  ///< Falls from 1 to 0 while a civilian becomes a zombie.
  };
  /// A rescued civilian has left the simulation, but is still seen going up the ladder.
  struct Climber {
    int index = 0;
    Vec2 from;
    float age = 0;
  };

  void draw_walker(int index, std::optional<Vec2> rope, const FrameContext& frame,
                   WorldPainter& painter);
  void draw_climbers(const FrameContext& frame, WorldPainter& painter);

  std::vector<Animation> animations_{max_walkers};
  std::vector<Climber> climbers_;
};

}  // namespace rb::view
