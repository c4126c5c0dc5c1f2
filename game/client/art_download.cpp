#include "game/client/art_download.h"

#include <utility>

#include "engine/core/error.h"
#include "game/art/bundle.h"
#include "game/client/art_cache.h"

namespace rb::client {

std::optional<protocol::ArtRequest> ArtDownload::begin(const protocol::MatchStart& start) {
  const bool same = start.art_digest == start_.art_digest && start.art_bytes == start_.art_bytes;
  start_ = start;
  if (!same) {
    bundle_ = Bytes();
    art_ = start.art_bytes > 0 ? cached_art(cache_, start.art_digest) : nullptr;
    pending_ = start.art_bytes > 0 && !art_;
  }
  if (!pending_) return {};
  return protocol::ArtRequest{start.match, bundle_.size()};
}

void ArtDownload::add(const protocol::ArtPart& part) {
  if (!pending_ || part.match != start_.match) return;
  bundle_.insert(bundle_.end(), part.bytes.begin(), part.bytes.end());
  if (bundle_.size() < start_.art_bytes) return;
  pending_ = false;
  const Bytes bundle = std::exchange(bundle_, Bytes());
  if (net::digest(bundle) != start_.art_digest) throw Error("it does not match its digest");
  art_ = std::make_shared<const art::MapArt>(art::decode_bundle(bundle));
  cache_art(cache_, bundle);
}

}  // namespace rb::client
