// The tile ids of a layer or chunk, from any of Tiled's encodings.
#pragma once

#include "game/map/tiled/document.h"

namespace rb::tiled {

inline constexpr std::uint32_t flipped_horizontally = 1U << 31;
inline constexpr std::uint32_t flipped_vertically = 1U << 30;
/// It applies first, and swaps x and y.
inline constexpr std::uint32_t flipped_diagonally = 1U << 29;
/// Leaves out the four bits of flags.
inline constexpr std::uint32_t tile_id_mask = (1U << 28) - 1;

/// Exactly `count` ids from `holder`, with `format`'s encoding and compression, or throws Error.
/// No more than that many are ever unpacked.
std::vector<std::uint32_t> read_tile_ids(const Element& holder, const Element& format,
                                         std::size_t count);

}  // namespace rb::tiled
