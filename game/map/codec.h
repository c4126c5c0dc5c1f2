// A map as compact bytes, for downloads and replays, and the hash that names it.
#pragma once

#include <cstdint>

#include "engine/core/bytes.h"
#include "game/map/map.h"

namespace rb {

/// No valid map encodes to more.
inline constexpr std::size_t max_encoded_map_bytes = std::size_t{2} << 20;

/// The oldest format that can express the map: 1, which release 0.1 reads; 2 for a map with a
/// teleporter, a mover on a path or a hazard with an outline; or 3 for one with a checkpoint or a
/// hint.
int map_format(const Map& map);

/// Compressed, in `map_format(map)`. `decode_map` gives back an equal map, bit for bit and in
/// order.
Bytes encode_map(const Map& map);
/// Distrusts its input: throws Error unless the result is a valid map (see validate.h).
Map decode_map(ByteSpan bytes);

/// With lengths rounded to a 256th of a tile and objects sorted, so that neither the file's tile
/// size nor its order of objects shows. `load_map` gives maps in this form.
Map canonical(Map map);
/// Of the tiles and objects of the canonical form. Title, author, theme and hints are not played,
/// and do not count.
std::uint64_t map_hash(const Map& map);

}  // namespace rb
