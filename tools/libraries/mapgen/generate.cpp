#include "tools/libraries/mapgen/generate.h"

#include <string>

#include "engine/core/error.h"
#include "game/map/codec.h"
#include "game/map/validate.h"
#include "tools/libraries/mapgen/layouts.h"

namespace rb::tool {

Map generate_map(std::uint64_t seed, int width, int height) {
  constexpr int one_open_arena_in = 5;
  validate_size(width, height);
  if (width < min_generated_width || height < min_generated_height) {
    throw Error("a generated map is at least 60 x 40");
  }
  Random random(seed);
  Map map{.title = "Generated " + std::to_string(seed), .width = width, .height = height};
  map.tiles.assign(std::size_t(width) * height, Tile::solid);
  (seed % one_open_arena_in == 0 ? build_open_arena : build_rooms)(map, random);
  validate(map);
  return canonical(std::move(map));
}

}  // namespace rb::tool
