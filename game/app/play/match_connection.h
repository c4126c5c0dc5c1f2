// This machine's connection to a match: a session for each player and, for a local match, its
// server and its clock.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>

#include "game/app/play/invitation.h"
#include "game/app/play/local_server.h"
#include "game/client/session.h"

namespace rb::app {

class MatchConnection {
 public:
  using AllControls = std::array<client::Controls, max_local_players>;

  /// Joins `local_server` if there is one, and otherwise `options.server`. Throws Error when that
  /// is not HOST, HOST:PORT or a link.
  explicit MatchConnection(client::SessionOptions options,
                           std::unique_ptr<LocalServer> local_server = nullptr);

  /// Call it once a frame, with seconds on a steady clock. A local match does not go on while the
  /// program is stalled or suspended: it resumes where it was.
  void update(double now, const AllControls& controls);

  /// Connects another player at this machine to the same server. The first has the number 0.
  client::Session& add_player(int number, Identity identity);
  void remove_player(int number) { sessions_.erase(number); }
  bool has_player(int number) const { return sessions_.contains(number); }

  client::Session& session(int number = 0) { return sessions_.at(number); }
  const client::Session& session(int number = 0) const { return sessions_.at(number); }
  /// As the player gave it, for a remote server.
  const std::string& server_address() const { return server_address_; }

  /// Null unless the match is the player's own.
  LocalServer* local_server() const { return local_server_.get(); }
  bool is_hosted() const { return local_server_ && local_server_->hosted_port(); }
  bool is_private() const { return local_server_ && !is_hosted(); }
  /// How many humans are in a hosted match from other machines; 0 in any other match.
  int guest_count() const;
  /// Null unless the match is hosted.
  Invitation* invitation() { return invitation_ ? &*invitation_ : nullptr; }

 private:
  /// Declared before the sessions, whose transports must be gone before the server stops.
  std::unique_ptr<LocalServer> local_server_;
  std::optional<Invitation> invitation_;
  std::string server_address_;
  client::SessionOptions options_;
  std::map<int, client::Session> sessions_;
  std::optional<double> last_update_;
  double local_seconds_ = 0;
};

}  // namespace rb::app
