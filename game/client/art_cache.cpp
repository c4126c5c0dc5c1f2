#include "game/client/art_cache.h"

#include <algorithm>

#include "engine/core/stored_files.h"
#include "engine/core/text.h"
#include "game/art/bundle.h"
#include "game/art/load.h"
#include "game/map/codec.h"

namespace rb::client {
namespace {

Path bundle_file(const Path& cache, const net::Token& digest) {
  return cache / "art" / (net::token_text(digest) + ".art");
}

/// It holds the digest of the map's art.
Path link_file(const Path& cache, const Map& map) {
  return cache / "art" / (net::token_text(net::digest(encode_map(map))) + ".link");
}

void store(const Path& file, ByteSpan content, std::uintmax_t limit) {
  try {
    write_file(file, as_text(content));
  } catch (const Error&) {
    return;  // It only costs another download.
  }
  prune_folder(file.parent_path(), limit);
}

}  // namespace

std::shared_ptr<const art::MapArt> cached_art(const Path& cache, const net::Token& digest) {
  if (cache.empty()) return {};
  try {
    const Path file = bundle_file(cache, digest);
    const std::string content = read_file(file, art::max_bundle_bytes);
    if (net::digest(as_bytes(content)) != digest) return {};
    mark_used(file);
    return std::make_shared<const art::MapArt>(art::decode_bundle(as_bytes(content)));
  } catch (const Error&) {
    return {};
  }
}

void cache_art(const Path& cache, ByteSpan bundle, std::uintmax_t limit) {
  if (!cache.empty()) store(bundle_file(cache, net::digest(bundle)), bundle, limit);
}

void remember_art(const Path& cache, const Map& map, const net::Token& digest) {
  if (!cache.empty()) store(link_file(cache, map), digest, max_art_cache_bytes);
}

std::shared_ptr<const art::MapArt> find_art(const Path& cache, const Map& map) {
  try {
    if (const std::string name = keyword(map.title); std::ranges::count(stock_maps(), name) > 0) {
      const LoadedMap stock = load_map(name);
      if (stock.map == map) return art::load_art(stock).art;
    }
    if (cache.empty()) return {};
    net::Token digest{};
    std::ranges::copy(as_bytes(read_file(link_file(cache, map), digest.size())), digest.begin());
    return cached_art(cache, digest);
  } catch (const Error&) {
    return {};
  }
}

}  // namespace rb::client
