// The card that tells players how they died: who fragged them, with what, and how close it was.
#pragma once

#include <optional>

#include "game/app/hud/hud_context.h"

namespace rb::app {

/// What a player is told of a death that nobody else gets the frag for.
std::string_view own_death_text(Cause cause);

class DeathCard {
 public:
  /// As it was at the frag, since the killer may leave or change teams.
  struct Killer {
    Identity identity;
    view::PlayerColours colours;
    Colour name_colour;
  };

  /// Call it once a frame, to take in the scene's events.
  void update(const Scene& scene, float seconds);
  void draw(const HudContext& hud) const;

 private:
  std::optional<Event> death_;
  std::optional<Killer> killer_;
  float age_ = 0;
  bool respawned_ = false;
  bool latest_ = false;  ///< Whether nobody has died since.
};

}  // namespace rb::app
