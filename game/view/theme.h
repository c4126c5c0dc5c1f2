// The look of a map, as read from a folder of assets/themes.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/platform/image.h"

namespace rb::view {

/// Every drawing has this many units of its viewBox to a tile.
inline constexpr float units_per_tile = 64;
/// The colour of every outline.
inline constexpr platform::Colour ink = platform::rgb(0x14111F);

/// The layer that covers the top of the ground: grass, snow or paving.
struct Cap {
  /// The shape of the cap's lower edge.
  enum class Hem : std::uint8_t { round, teeth, square };

  platform::Colour colour;
  platform::Colour light;
  float depth = 0;  ///< In tiles, as are the next two.
  float swell = 0;  ///< The height of the bumps along the lower edge.
  float wavelength = 1;
  Hem hem = Hem::round;
};

/// Particles that drift through the air, such as snow or embers.
struct Weather {
  platform::Colour colour;
  int count = 0;  ///< How many are on screen at once.
  Vec2 drift;     ///< Tiles a second.
  float size = 0;
  bool glows = false;
};

enum class PropPlace : std::uint8_t { floor, ceiling, buried };

struct Prop {
  platform::Drawing drawing;  ///< Its origin is the point that touches the ground.
  PropPlace place = PropPlace::floor;
  float chance = 0;  ///< The probability that a tile where it fits gets one.
};

struct Theme {
  std::string name;
  platform::Drawing sky;                    ///< As large as the view.
  std::array<platform::Drawing, 3> layers;  ///< Far to near. Each repeats sideways.
  platform::Drawing ground;                 ///< Tiles in both directions.
  platform::Colour deep;                    ///< The colour that ground fades to far from its edges.
  platform::Colour rim;                     ///< The highlight on the ground's edges.
  float roughness = 0;                      ///< How uneven walls and ceilings look, in tiles.
  platform::Colour timber;                  ///< The colour of platforms and ladders.
  platform::Colour dust;
  Cap cap;
  Weather weather;
  std::vector<Prop> props;
};

/// All the themes there are.
class Themes {
 public:
  /// Throws Error, naming the file and the key, for a theme that is incomplete or damaged.
  explicit Themes(const Path& assets);

  /// Letter case and stray spaces do not matter. An unknown name gets the default theme.
  const Theme& find(std::string_view name) const;
  const std::vector<Theme>& all() const { return themes_; }

 private:
  std::vector<Theme> themes_;  ///< The default first.
};

}  // namespace rb::view
