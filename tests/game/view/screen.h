// A View that draws into a window with no display, for the picture tests.
#pragma once

#include "game/view/sound_player.h"
#include "game/view/view.h"
#include "tests/game/view/reference_picture.h"

namespace rb::view {

/// A window with a View in it.
class Screen {
 public:
  explicit Screen(int pixels_per_tile)
      : window(test::offscreen_window(48 * pixels_per_tile, 27 * pixels_per_tile)) {}

  /// The scene's events happen in the first frame.
  void draw(Scene scene, int frames = 1, std::span<const Ghost> ghosts = {}) {
    for (int frame = 0; frame < frames; ++frame) {
      window.clear();
      view_.draw(scene, 0.03F, {.shake = 0, .silent = true, .ghosts = ghosts});
      scene.events.clear();
    }
  }

  /// Draws one frame in which no time passes.
  void cut_to(const Scene& scene) {
    window.clear();
    view_.draw(scene, 0, {.shake = 0, .silent = true, .cut = true});
  }

  const Camera& camera() const { return view_.camera(); }

  platform::Window window;

 private:
  Path assets_ = test::source_folder() / "assets";
  Artwork artwork_{assets_};
  Themes themes_{assets_};
  SoundPlayer sound_player_{assets_};
  View view_{window.renderer(), sound_player_, artwork_, themes_};
};

}  // namespace rb::view
