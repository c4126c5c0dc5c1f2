// Draws and sounds a match, one Scene at a time.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "engine/platform/colour.h"
#include "game/view/camera.h"
#include "game/world/scene.h"

struct SDL_Renderer;

namespace rb::view {

class Speaker;

enum class EffectLevel : std::uint8_t { low, medium, high };

struct ViewOptions {
  float shake = 1;  ///< From 0, which is off, to 1.
  EffectLevel effects = EffectLevel::high;
  float lead = 1;  ///< How much of view_lead the camera goes toward the aim, from 0 to 1.
  /// The followed player's aim right now, which is fresher than the scene's.
  std::optional<Aim> aim;
  /// Whom the camera follows; no_seat for the scene's viewer. With nobody to follow it rests.
  Seat followed = no_seat;
  /// The middle of a free camera, which overrides `followed`. It is kept inside the map.
  std::optional<Vec2> free_camera;
};

/// What a player is drawn in: its team's colours where there are teams, otherwise its own.
struct Outfit {
  platform::Colour suit;
  platform::Colour scarf;
};
Outfit outfit_of(const Player& player);
/// White for Team::none.
platform::Colour team_colour(Team team);

/// Must be destroyed before its renderer and its speaker.
class View {
 public:
  /// Art is read from `assets`, usually shipped_folder() / "assets". Throws Error, naming any
  /// file that is missing or damaged.
  View(SDL_Renderer* renderer, Speaker& speaker, const std::filesystem::path& assets);
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  ~View();

  /// Covers the whole of the renderer's output, so nothing need be cleared first, and plays the
  /// scene's events. `seconds` have passed since the last frame; give 0 while paused.
  void draw(const Scene& scene, float seconds, const ViewOptions& options = {});

  /// The same for the living picture behind the menus, which is silent.
  void draw_backdrop(float seconds);

  /// Of the last frame, without the shake, so that aiming is not shaken.
  const Camera& camera() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rb::view
