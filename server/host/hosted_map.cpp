#include "server/host/hosted_map.h"

#include <fmt/format.h>

#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/codec.h"
#include "game/map/load.h"

namespace rb::server {

HostedMap in_mode(HostedMap hosted_map, Mode mode) {
  if (const auto why = why_unplayable(hosted_map.terrain->map(), mode))
    throw Error(fmt::format("{}: {}", clean_text(hosted_map.entry.map), *why));
  hosted_map.mode = mode;
  return hosted_map;
}

HostedMap load_hosted_map(const RotationEntry& entry, Mode mode, bool whole) {
  LoadedMap loaded = load_map(entry.map);
  if (loaded.map.title.empty()) loaded.map.title = clean_text(loaded.name, 64);
  HostedMap hosted_map =
      in_mode({entry, loaded.name, mode, std::make_shared<const Terrain>(loaded.map)}, mode);
  hosted_map.art = std::async(std::launch::deferred, [source = std::move(loaded)] {
    art::LoadedArt result = art::load_art(source);
    result.art.reset();  // A server needs only the bundle.
    return result;
  });
  if (whole) {
    hosted_map.art.get();
    hosted_map.encoded = encode_map(hosted_map.terrain->map());
  }
  return hosted_map;
}

}  // namespace rb::server
