// Fast 64-bit hashes that name content. They do not resist forgery.
#pragma once

#include <cstdint>
#include <string>

#include "engine/core/bytes.h"

namespace rb {

std::uint64_t hash_bytes(ByteSpan bytes, std::uint64_t seed = 0);
/// Sixteen lower-case hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace rb
