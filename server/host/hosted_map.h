// A map that is ready for a server to play.
#pragma once

#include <future>
#include <memory>

#include "bots/nav/nav_cache.h"
#include "game/art/load.h"
#include "server/host/config.h"

namespace rb::server {

struct HostedMap {
  RotationEntry entry;  ///< Its `map` is the path or name that it was loaded by.
  std::string name;
  Mode mode = default_mode;
  std::shared_ptr<const Terrain> terrain;
  std::shared_ptr<nav::NavCache> nav_cache;  ///< Null until it is played or comes next.
  /// Decoding pictures takes a while, so it may be left until it is first asked for.
  std::shared_future<art::LoadedArt> art;
  Bytes encoded;       ///< For downloads; empty when that is left until it is played.
  bool voted = false;  ///< Whether players chose the map or its mode, and not the host.
};

/// With `whole`, nothing is left for later. Throws Error when the map cannot be read, or lacks what
/// the mode needs.
HostedMap load_hosted_map(const RotationEntry& entry, Mode mode, bool whole);

/// Throws Error when the map lacks what the mode needs.
HostedMap in_mode(HostedMap hosted_map, Mode mode);

}  // namespace rb::server
