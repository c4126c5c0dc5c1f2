#include "game/protocol/version.h"

#include <algorithm>
#include <array>

#include "game/map/codec.h"
#include "game/protocol/enum_codes.h"

namespace rb::protocol {

Version needed_version(const Map& map, Mode mode) {
  // The version that brought each format of map, from format 1 on.
  constexpr std::array<Version, 3> by_map_format{1, 2, 2};
  return std::max(by_map_format.at(map_format(map) - 1), mode_codes.since(mode));
}

}  // namespace rb::protocol
