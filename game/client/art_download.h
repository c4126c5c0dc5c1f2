// Gets the art of the map being played: from the cache, or from the server in parts.
#pragma once

#include <memory>

#include "engine/core/files.h"
#include "game/protocol/messages.h"

namespace rb::art {
struct MapArt;
}

namespace rb::client {

class ArtDownload {
 public:
  /// With an empty folder, nothing is kept between sessions.
  explicit ArtDownload(Path cache) : cache_(std::move(cache)) {}

  /// Returns what to ask of the server, if anything. When the match before had the same art, what
  /// has arrived of it is kept.
  std::optional<protocol::ArtRequest> begin(const protocol::MatchStart& start);
  /// Ignores the parts of an earlier match. Throws Error, and gives up, if the art is unusable.
  void add(const protocol::ArtPart& part);

  bool pending() const { return pending_; }
  std::size_t received_bytes() const { return pending_ ? bundle_.size() : start_.art_bytes; }
  /// Null until all of it has arrived, and for a map with no art.
  const std::shared_ptr<const art::MapArt>& art() const { return art_; }

 private:
  Path cache_;
  protocol::MatchStart start_;
  bool pending_ = false;
  Bytes bundle_;
  std::shared_ptr<const art::MapArt> art_;
};

}  // namespace rb::client
