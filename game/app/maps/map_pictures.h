// Previews of maps for a menu, painted when they are first shown.
#pragma once

#include <map>
#include <memory>

#include "game/app/context.h"

namespace rb::app {

class MapPictures {
 public:
  /// Draws a framed preview, or an empty frame for null. It paints at most one new preview a frame.
  void draw(Context& context, const std::shared_ptr<const Map>& map, Box box, Colour tint = {});

 private:
  struct Picture {
    int width = 0;  ///< In pixels.
    platform::Texture texture;
  };

  std::map<std::shared_ptr<const Map>, Picture> pictures_;
  double painted_at_ = -1;
};

}  // namespace rb::app
