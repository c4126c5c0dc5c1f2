// Zstandard compression of whole buffers.
#pragma once

#include "engine/core/bytes.h"

namespace rb {

/// One frame, with its size and a checksum.
Bytes compress(ByteSpan bytes, int level = 3);
/// Undoes `compress`. Throws Error on damaged data, or when the result would exceed `limit` bytes.
Bytes decompress(ByteSpan frame, std::size_t limit);

}  // namespace rb
