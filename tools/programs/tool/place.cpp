#include "tools/programs/tool/place.h"

#include <fmt/core.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/movement/step.h"

namespace rb::tool {

Vec2 parse_place(std::string_view flag, std::string_view text, const Terrain& terrain) {
  const std::vector<std::string_view> parts = split(text, ',');
  const std::optional<double> x = parse_number(parts.front());
  const std::optional<double> y = parse_number(parts.back());
  if (parts.size() != 2 || !x || !y) {
    throw Error(fmt::format("{}: '{}' is not a place such as 12.5,7", flag, text));
  }
  const Map& map = terrain.map();
  if (*x < 0 || *y < 0 || *x > map.width || *y > map.height) {
    throw Error(fmt::format("{}: {} is outside the map, which is {} by {} tiles", flag, text,
                            map.width, map.height));
  }
  const Vec2 place{float(*x), float(*y)};
  if (body_at(place, terrain, {}).life_state != LifeState::alive) {
    throw Error(fmt::format("{}: {} is inside ground", flag, text));
  }
  return place;
}

Vec2 default_start(const Map& map) { return map.start ? *map.start : map.spawns.at(0).position; }

}  // namespace rb::tool
