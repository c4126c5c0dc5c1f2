// Lets players find the server: answers getinfo and getstatus, and sends heartbeats to masters.
#pragma once

#include "game/protocol/queries.h"
#include "server/host/address_limits.h"
#include "server/host/match_host.h"

namespace rb::server {

class Listing {
 public:
  /// The references must outlive it.
  Listing(const Config& config, const Log& log, Gateway& gateway, const MatchHost& match_host);

  /// Ignores what is not a query.
  void answer(net::Address from, std::string_view query, double now);
  void update(double now);
  /// Has the masters ask again, find nobody, and drop the server.
  void sign_off();

 private:
  struct Master {
    net::Endpoint endpoint;
    std::optional<net::Lookup> lookup;
    std::optional<net::Address> address;
  };
  /// What decides whether a master gives the server to a client that asks.
  struct MasterGroup {
    bool empty = true;
    protocol::Version version = protocol::oldest_version;

    friend bool operator==(const MasterGroup&, const MasterGroup&) = default;
  };

  protocol::Info info(std::string_view challenge) const;
  std::string player_lines() const;

  const Config& config_;
  const Log& log_;
  Gateway& gateway_;
  const MatchHost& match_host_;
  AddressLimits limits_{{4, 12}, {100, 200}};
  std::vector<Master> masters_;
  std::optional<double> beat_at_;
  MasterGroup beat_group_;  ///< As of the last heartbeat.
};

}  // namespace rb::server
