// A map's art as compact bytes, for downloads and the cache.
#pragma once

#include "game/art/map_art.h"

namespace rb::art {

inline constexpr std::size_t max_bundle_bytes = std::size_t{16} << 20;

/// The art must be valid. Throws Error when the result is past `max_bundle_bytes`.
Bytes encode_bundle(const MapArt& art);
/// Distrusts its input: throws Error unless the result is valid. It holds bare pixels, so no
/// picture format is decoded.
MapArt decode_bundle(ByteSpan bundle);

}  // namespace rb::art
