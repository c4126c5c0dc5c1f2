#include "game/app/maps/map_pictures.h"

#include <utility>

namespace rb::app {

void MapPictures::draw(Context& context, const std::shared_ptr<const Map>& map, Box box,
                       Colour tint) {
  Painter& paint = context.ui.paint();
  paint.fill(box, ink::night);
  if (map) {
    Picture& picture = pictures_[map];
    const Vec2 pixels = box.size() * paint.scale();
    // A panel slides in, and rounding then moves a size by a pixel.
    const bool stale = std::abs(picture.width - int(pixels.x)) > 1;
    if (stale && std::exchange(painted_at_, context.now) != context.now)
      picture = {int(pixels.x), context.icons.preview(*map, int(pixels.x), int(pixels.y))};
    if (picture.width > 0) paint.sprite(picture.texture.sprite(), box, tint);
  }
  paint.outline(box, ink::edge, 0, 2);
}

}  // namespace rb::app
