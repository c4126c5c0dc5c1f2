// The player's connection to a match: the session and, for a local match, its server and its clock.
#pragma once

#include <memory>
#include <optional>

#include "game/app/play/local_server.h"
#include "game/client/session.h"

namespace rb::app {

class MatchConnection {
 public:
  /// Joins `local_server` if there is one, and otherwise `options.server`. Throws Error when that
  /// is not HOST or HOST:PORT.
  explicit MatchConnection(client::SessionOptions options,
                           std::unique_ptr<LocalServer> local_server = nullptr);

  /// Call it once a frame, with seconds on a steady clock. A local match does not go on while the
  /// program is stalled or suspended: it resumes where it was.
  void update(double now, const client::Controls& controls);

  client::Session& session() { return session_; }
  const client::Session& session() const { return session_; }
  /// As the player gave it, for a remote server.
  const std::string& server_address() const { return server_address_; }

  /// Null unless the match is the player's own.
  LocalServer* local_server() const { return local_server_.get(); }
  bool is_hosted() const { return local_server_ && local_server_->hosted_port(); }
  bool is_private() const { return local_server_ && !is_hosted(); }
  /// How many other humans are in a hosted match; 0 in any other.
  int guest_count() const;
  /// The address to give to friends. Empty unless the match is hosted.
  std::string lan_address() const;

 private:
  /// Declared before the session, whose transport must be gone before the server stops.
  std::unique_ptr<LocalServer> local_server_;
  std::string server_address_;
  client::Session session_;
  std::optional<double> last_update_;
  double local_seconds_ = 0;
};

}  // namespace rb::app
