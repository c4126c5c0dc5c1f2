#include "game/client/map_cache.h"

#include "engine/core/error.h"
#include "engine/core/stored_files.h"
#include "game/map/codec.h"

namespace rb::client {
namespace {

Path map_file(const Path& cache, const net::Token& digest) {
  return cache / "maps" / (net::token_text(digest) + ".map");
}

}  // namespace

std::optional<Bytes> cached_map(const Path& cache, const net::Token& digest) {
  if (cache.empty()) return {};
  try {
    const std::string content = read_file(map_file(cache, digest), max_encoded_map_bytes);
    if (net::digest(as_bytes(content)) != digest) return {};
    mark_used(map_file(cache, digest));
    return Bytes(content.begin(), content.end());
  } catch (const Error&) {
    return {};
  }
}

void cache_map(const Path& cache, ByteSpan encoded, std::uintmax_t limit) {
  if (cache.empty()) return;
  try {
    write_file(map_file(cache, net::digest(encoded)), as_text(encoded));
    prune_folder(cache / "maps", limit);
  } catch (const Error&) {
    return;  // It only costs another download.
  }
}

}  // namespace rb::client
