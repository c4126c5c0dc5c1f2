// Draws and sounds a match, one Scene at a time.
#pragma once

#include <span>

#include "game/view/artwork.h"
#include "game/view/camera.h"
#include "game/view/ghost.h"
#include "game/view/player_colours.h"
#include "game/view/theme.h"
#include "game/world/scene.h"

struct SDL_Renderer;

namespace rb::art {
struct MapArt;
}

namespace rb::view {

class SoundPlayer;
struct FrameContext;
struct Teleport;

enum class EffectLevel : std::uint8_t { low, medium, high };

/// A player whose view is on the same screen, and who is heard through the same speakers.
struct Listener {
  Seat seat = no_seat;
  Vec2 position;
};

/// Which of the listeners sounds an event, so that it is heard once: the one who caused it, else
/// the one whom it happened to, else the nearest.
std::size_t listener_of(const Event& event, std::span<const Listener> listeners);

struct ViewOptions {
  float shake = 1;  ///< From 0, which is off, to 1.
  EffectLevel effects = EffectLevel::high;
  float lead = 1;  ///< How much of view_lead the camera goes toward the aim, from 0 to 1.
  /// The middle of a free camera, which is kept inside the map; otherwise it follows the viewer.
  std::optional<Vec2> free_camera;
  bool silent = false;
  std::shared_ptr<const art::MapArt> art;  ///< The map's own; with none it has its theme alone.
  std::span<const Ghost> ghosts;
  std::span<const int> best_splits;  ///< As in RaceRecords; a split sounds ahead or behind by them.

  /// The scene does not follow on from the last one, so what was left of that is cleared away.
  bool cut = false;
  /// While an earlier scene is drawn again, the present one, from which announcements come.
  const Scene* live = nullptr;

  std::optional<Box> area;  ///< Its part of a split screen, in pixels; otherwise the whole window.
  /// A fixed camera that shows all of these tiles, however many they are.
  std::optional<Box> framed;
  /// In a split screen, one for each view, of which this view's is at `listener_index`.
  std::span<const Listener> listeners;
  std::size_t listener_index = 0;
};

/// The renderer, sound player, artwork and themes must outlive it.
class View {
 public:
  View(SDL_Renderer* renderer, SoundPlayer& sound_player, const Artwork& artwork,
       const Themes& themes);
  ~View();

  /// Draws over a cleared screen, and plays the scene's events. `seconds` have passed since the
  /// last frame; give 0 while paused.
  void draw(const Scene& scene, float seconds, const ViewOptions& options = {});

  /// The camera of the last frame. It leaves out the screen shake, which must not move the aim.
  const Camera& camera() const { return camera_; }

 private:
  struct Resources;

  void move_camera(const Scene& scene, float seconds, const ViewOptions& options);
  void play_sounds(const FrameContext& frame, std::span<const Teleport> teleports,
                   const ViewOptions& options);

  SDL_Renderer* renderer_;
  SoundPlayer& sound_player_;
  const Artwork& artwork_;
  const Themes& themes_;
  std::unique_ptr<Resources> resources_;  ///< Rebuilt when the map or the window's size changes.
  Camera camera_;
  std::optional<Vec2> focus_;
  Vec2 lead_;
  float shake_ = 0;
  double time_ = 0;
};

}  // namespace rb::view
