// Keeps a server listed on its dpmaster servers.
#pragma once

#include <optional>
#include <vector>

#include "server/host/gateway/gateway.h"
#include "server/host/log.h"

namespace rb::server {

/// What decides whether a master gives the server to a client that asks.
struct ListedState {
  bool empty = true;
  bool full_of_humans = false;
  bool full = false;  ///< As a master sees it, which counts bots too.
  protocol::Version version = protocol::oldest_version;

  friend bool operator==(const ListedState&, const ListedState&) = default;
};

/// A master answers a heartbeat with getinfo. Until it has, the heartbeat is sent again.
class Heartbeats {
 public:
  /// Both must outlive it.
  Heartbeats(const Log& log, Gateway& gateway) : log_(log), gateway_(gateway) {}

  /// `names` are the masters as the config gives them, and may change between calls.
  void update(const std::vector<std::string>& names, const ListedState& state, double now);
  /// Notes a getinfo, and returns whether it answers a heartbeat.
  bool take_getinfo(net::Address from);
  /// Has the masters ask again and find nobody.
  void sign_off();

 private:
  struct Master {
    std::string name;
    std::optional<net::Lookup> lookup;
    std::optional<net::Address> address;
    std::optional<double> beat_at;
    ListedState told;    ///< As of the last heartbeat.
    int unanswered = 0;  ///< Heartbeats since its last getinfo.
  };

  void beat_if_due(Master& master, const ListedState& state, double now);

  const Log& log_;
  Gateway& gateway_;
  std::vector<Master> masters_;
};

}  // namespace rb::server
